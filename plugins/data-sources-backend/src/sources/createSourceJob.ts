import type { DataSource } from '@tributary/plugin-data-sources-common';
import type { ConnectionPool, ConnectorRegistry } from '../connectors';
import { type Database, findIntegration } from '../datastore';
import type { Job } from '../pipeline';
import { compileSource, integrationNamesOf } from './compileSource';
import { SourceReading } from './SourceReading';

export async function createSourceJob(
  definition: DataSource,
  options: {
    db: Database;
    connectors: ConnectorRegistry;
    connections: ConnectionPool;
  },
): Promise<Job> {
  const { db, connectors, connections } = options;
  const found = await Promise.all(
    integrationNamesOf(definition).map(name => findIntegration(db, name)),
  );
  const integrations = found.filter(stored => stored !== undefined);
  const source = compileSource(definition, { integrations, connectors });

  return {
    stepNames: source.stepNames,
    withReading: (context, work) =>
      connections.withConnections(integrations, connectionOf =>
        work(new SourceReading(source, connectionOf, context)),
      ),
  };
}
