import type { DatasetDefinition } from '@tributary/plugin-data-sources-common';
import type {
  CatalogReader,
  ConnectionPool,
  ConnectorRegistry,
} from '../connectors';
import type { Database } from '../datastore';
import type { Job } from '../pipeline';
import { createRelationJob } from '../relations';
import type { Settings } from '../settings';
import { createSourceJob } from '../sources';
import { createWorkflowJob } from '../workflows';
import { runSettingsOf } from './runSettingsOf';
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
  checkSchedule(runSettingsOf(definition).schedule);
  switch (definition.kind) {
    case 'DataSource':
      return createSourceJob(definition, engine);
    case 'Workflow':
      return createWorkflowJob(definition, engine);
    default:
      return createRelationJob(definition, engine);
  }
}
