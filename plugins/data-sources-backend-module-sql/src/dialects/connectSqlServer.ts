import { parseDuration } from '@tributary/plugin-data-sources-common';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { promisify } from 'node:util';
import type { Connection, ConnectionAuthentication } from 'tedious';
import { portOf } from '../sqlSettings';
import type { SessionOptions } from './Dialect';

function authenticationOf({
  settings: { auth },
  secrets: { password, clientSecret },
}: SessionOptions): ConnectionAuthentication {
  switch (auth.type) {
    case 'password':
      return {
        type: 'default',
        options: { userName: auth.username, password },
      };
    case 'windows':
      return {
        type: 'ntlm',
        options: { domain: auth.domain, userName: auth.username, password },
      };
    case 'entraServicePrincipal':
      return {
        type: 'azure-active-directory-service-principal-secret',
        options: {
          tenantId: auth.tenantId,
          clientId: auth.clientId,
          clientSecret,
        },
      };
    case 'entraManagedIdentity':
      return {
        type: 'azure-active-directory-msi-vm',
        options: { clientId: auth.clientId },
      };
    default:
      return { type: 'azure-active-directory-default', options: {} };
  }
}

export async function connectSqlServer(
  options: SessionOptions,
): Promise<Connection> {
  const tedious = await import('tedious');
  const { instanceLookup } = await import('tedious/lib/instance-lookup.js');
  const { settings, network } = options;
  const { host, instance, ca } = settings;
  const { lookup } = network;
  const connectTimeout = parseDuration(settings.connectTimeout).toMillis();
  // Left to itself, tedious would ask the SQL Server Browser past the guard.
  const port = instance
    ? await instanceLookup({
        server: host,
        instanceName: instance,
        lookup: (name, all, callback) =>
          lookup(name, all, (error, found) =>
            callback(error, typeof found === 'string' ? [] : found),
          ),
        signal: AbortSignal.timeout(connectTimeout),
      })
    : portOf(settings);

  /** Also called for the replica or the node that the server redirects to. */
  async function connector(
    target = { host, port },
    _lookup?: unknown,
    signal?: AbortSignal,
  ): Promise<Socket> {
    await network.check(target.host);
    const socket = connect({ ...target, lookup });
    await once(socket, 'connect', { signal }).catch(error => {
      socket.destroy();
      throw error;
    });
    return socket;
  }

  const connection = new tedious.Connection({
    server: host,
    authentication: authenticationOf(options),
    options: {
      port,
      connector,
      connectTimeout,
      database: settings.database,
      encrypt: settings.encrypt,
      trustServerCertificate: settings.trustServerCertificate,
      cryptoCredentialsDetails: { ca },
      readOnlyIntent: settings.readOnlyReplica,
      appName: 'tributary',
      requestTimeout: 0,
      useUTC: true,
    },
  });
  // The request under way gets the error too.
  connection.on('error', () => connection.close());
  await promisify<void>(done => connection.connect(error => done(error)))();
  return connection;
}
