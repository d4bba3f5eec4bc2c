import type { DatasetDefinition } from '@tributary/plugin-data-sources-common';
import type {
  CatalogReader,
  ConnectionPool,
  ConnectorRegistry,
} from '../connectors';
import type { Database } from '../datastore';
import type { Job } from '../pipeline';
import type { Settings } from '../settings';
import { createSourceJob } from '../sources';
import { createWorkflowJob } from '../workflows';
import { checkSchedule } from './schedules';

/** What it takes to run a definition. */
export interface Engine {
  db: Database;
  settings: Settings;
  connectors: ConnectorRegistry;
  connections: ConnectionPool;
  catalog: CatalogReader;
}

/**
 * Compiles a source or workflow against what it names. Saving does this too,
 * so a definition that can be saved can run.
 */
export async function createJob(
  definition: DatasetDefinition,
  engine: Engine,
): Promise<Job> {
  checkSchedule(definition.spec.schedule);
  return definition.kind === 'DataSource'
    ? createSourceJob(definition, engine)
    : createWorkflowJob(definition, engine);
}
