import type {
  CallContext,
  Connection,
} from '@tributary/plugin-data-sources-node';
import type { StoredIntegration } from '../datastore';
import type { ConnectionPool } from './ConnectionPool';
import { redactorOf } from './openConnection';

const UNOBSERVED = { onRequest() {}, onWait() {}, onDetected() {} };

/** Lends `work` a connection outside any run, and redacts what it throws. */
export function callIntegration<T>(
  options: {
    connections: ConnectionPool;
    integration: StoredIntegration;
    signal: AbortSignal;
  },
  work: (connection: Connection, context: CallContext) => Promise<T>,
): Promise<T> {
  const { connections, integration, signal } = options;
  return connections.withConnections([integration], async connectionOf => {
    const connection = connectionOf(integration.definition.metadata.name);
    try {
      return await work(connection, {
        scope: { variables: {} },
        signal,
        observer: UNOBSERVED,
      });
    } catch (error) {
      throw redactorOf(connection).error(error);
    }
  });
}
