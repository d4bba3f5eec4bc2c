import type { DataSource } from '@tributary/plugin-data-sources-common';
import type { AnswerCache } from '@tributary/plugin-data-sources-node';
import type { ConnectionPool, ConnectorRegistry } from '../connectors';
import {
  type Database,
  findIntegration,
  type StoredIntegration,
} from '../datastore';
import { hashOf, type Job } from '../pipeline';
import { compileSource, integrationNamesOf } from './compileSource';
import { SourceReading } from './SourceReading';

/** What was cached under other settings or credentials is not found. */
function scoped(
  cache: AnswerCache,
  integrations: StoredIntegration[],
): AnswerCache {
  const scope = hashOf(
    integrations.map(({ definition, status }) => [
      definition.metadata.name,
      status.updatedAt,
    ]),
  );
  return {
    tagOf: key => cache.tagOf(scope + key),
    read: key => cache.read(scope + key),
    write: (key, tag, value) => cache.write(scope + key, tag, value),
    forget: key => cache.forget(scope + key),
  };
}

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
        work(
          new SourceReading(source, connectionOf, {
            ...context,
            cache: context.cache && scoped(context.cache, integrations),
          }),
        ),
      ),
  };
}
