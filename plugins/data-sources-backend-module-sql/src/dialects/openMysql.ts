import { InputError } from '@backstage/errors';
import type { JsonPrimitive, JsonValue } from '@backstage/types';
import { parseDuration } from '@tributary/plugin-data-sources-common';
import type { Connection, FieldPacket, RowDataPacket } from 'mysql2';
import { connect } from 'node:net';
import { z } from 'zod';
import { portOf } from '../sqlSettings';
import type { Parameter, Session, SessionOptions } from './Dialect';
import { mysqlDecoder } from './mysqlDecoder';
import { type Column, inBatches, toRecords } from './rows';

const prepared = z.object({
  statement: z.object({ columns: z.array(z.unknown()) }),
});

async function dial({
  settings,
  secrets,
  network,
}: SessionOptions): Promise<Connection> {
  const { createConnection } = await import('mysql2');
  const { host, auth, ca } = settings;
  const port = portOf(settings);
  const socket = connect({
    host,
    port,
    lookup: network.lookup,
    noDelay: true,
    keepAlive: true,
  });
  const rejectUnauthorized = !settings.trustServerCertificate;
  const connection = createConnection({
    host,
    port,
    // mysql2 gives TLS no IP address to verify, so Node would check for `localhost`.
    stream: Object.assign(socket, { _host: host }),
    database: settings.database,
    user: 'username' in auth ? auth.username : undefined,
    password: secrets.password,
    ssl: settings.encrypt
      ? { ca, rejectUnauthorized, verifyIdentity: rejectUnauthorized }
      : undefined,
    connectTimeout: parseDuration(settings.connectTimeout).toMillis(),
    flags: ['-LOCAL_FILES'],
    maxPreparedStatements: 50,
    rowsAsArray: true,
    dateStrings: true,
    jsonStrings: true,
    supportBigNumbers: true,
    bigNumberStrings: true,
  });
  return connection.on('error', () => socket.destroy());
}

/** A second connection may be balanced to another server, where the same thread id is someone else's. */
async function serverOf(connection: Connection): Promise<string> {
  const [rows] = await connection
    .promise()
    .query<RowDataPacket[]>('SELECT @@hostname, @@port');
  return String(rows);
}

/** Numbers go as text, since mysql2 would send a double. The session's zone is UTC. */
function toValue({ value, isRangeEnd }: Parameter): JsonPrimitive {
  if (value === null || typeof value === 'boolean') {
    return value;
  }
  return isRangeEnd
    ? String(value).replace(/(?<=:[\d.]+)Z$/, '')
    : String(value);
}

export async function openMysql(options: SessionOptions): Promise<Session> {
  const connection = await dial(options);
  const client = connection.promise();
  let isOpen = true;
  let server: string;
  connection.on('error', () => (isOpen = false));
  try {
    await client.query('SET SESSION TRANSACTION READ ONLY');
    // By default the server hangs up on a reader that pauses for a minute.
    await client.query(`SET time_zone = '+00:00', net_write_timeout = 86400`);
    server = await serverOf(connection);
  } catch (error) {
    connection.destroy();
    throw error;
  }

  return {
    async *read({ text, parameters }) {
      await client.query('START TRANSACTION READ ONLY');
      // A read-only transaction still allows SELECT … INTO OUTFILE.
      if (
        prepared.parse(await client.prepare(text)).statement.columns.length ===
        0
      ) {
        throw new InputError('The query must give rows, and cannot write');
      }
      let columns: Array<Column<JsonValue | Buffer>> = [];
      const rows = connection.execute(text, parameters.map(toValue)).stream();
      rows.on('fields', (fields: FieldPacket[]) => {
        columns = fields.map(field => ({
          name: field.name,
          decode: mysqlDecoder(field),
        }));
      });
      const fail = (error: Error): void => void rows.destroy(error);
      connection.once('error', fail);
      for await (const batch of inBatches<Array<JsonValue | Buffer>>(rows)) {
        yield toRecords(columns, batch);
      }
      connection.off('error', fail);
      await client.query('ROLLBACK');
    },
    async cancel() {
      const side = await dial(options);
      try {
        if ((await serverOf(side)) === server) {
          await side.promise().query('KILL ?', [connection.threadId]);
        }
      } finally {
        side.destroy();
      }
    },
    isOpen: () => isOpen,
    close: () => connection.destroy(),
  };
}
