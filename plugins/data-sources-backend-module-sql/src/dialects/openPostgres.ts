import { parseDuration } from '@tributary/plugin-data-sources-common';
import { once } from 'node:events';
import { connect, Socket } from 'node:net';
import { z } from 'zod';
import { portOf } from '../sqlSettings';
import type { Session, SessionOptions } from './Dialect';
import { postgresDecoder } from './postgresDecoder';
import { BATCH_ROWS, toRecords } from './rows';

const BEGIN = `BEGIN READ ONLY; SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO';
  SET LOCAL IntervalStyle = 'iso_8601'; SET LOCAL bytea_output = 'hex';
  SET LOCAL extra_float_digits = 3; SET LOCAL cursor_tuple_fraction = 1`;
const CANCEL_REQUEST_CODE = 80877102;
const backendKey = z.object({ processID: z.number(), secretKey: z.number() });

export async function openPostgres({
  settings,
  secrets,
  network,
}: SessionOptions): Promise<Session> {
  const { Client } = await import('pg');
  const { host, auth, ca } = settings;
  const port = portOf(settings);
  const socket = new Socket();
  const dial = socket.connect.bind(socket);
  const client = new Client({
    host,
    port,
    database: settings.database,
    user: 'username' in auth ? auth.username : undefined,
    // Given a function, pg never falls back on the host's PGPASSWORD or .pgpass.
    password: () => secrets.password,
    ssl: settings.encrypt && {
      ca,
      rejectUnauthorized: !settings.trustServerCertificate,
    },
    // pg connects the socket itself, and has no option for a lookup.
    stream: () =>
      Object.assign(socket, {
        connect: () => dial({ host, port, lookup: network.lookup }),
      }),
    connectionTimeoutMillis: parseDuration(settings.connectTimeout).toMillis(),
    application_name: 'tributary',
    keepAlive: true,
    types: { getTypeParser: () => String },
  });
  // The query under way gets the error too.
  client.on('error', () => socket.destroy());
  await client.connect().catch(error => {
    socket.destroy();
    throw error;
  });

  return {
    async *read({ text, parameters }) {
      await client.query(BEGIN);
      // A cursor takes only a query, and the extended protocol only one statement.
      const declare = {
        text: `DECLARE result NO SCROLL CURSOR FOR ${text}`,
        values: parameters.map(({ value }) => value),
        queryMode: 'extended',
      };
      await client.query(declare);
      for (let count = BATCH_ROWS; count === BATCH_ROWS;) {
        const { fields, rows } = await client.query<Array<string | null>>({
          text: `FETCH ${BATCH_ROWS} FROM result`,
          rowMode: 'array',
        });
        count = rows.length;
        yield toRecords<string>(
          fields.map(({ name, dataTypeID }) => ({
            name,
            decode: postgresDecoder(dataTypeID),
          })),
          rows,
        );
      }
      await client.query('ROLLBACK');
    },
    async cancel() {
      const { processID, secretKey } = backendKey.parse(client);
      const request = Buffer.alloc(16);
      [16, CANCEL_REQUEST_CODE, processID, secretKey].forEach((word, index) =>
        request.writeInt32BE(word, index * 4),
      );
      if (socket.remoteAddress) {
        const side = connect(port, socket.remoteAddress);
        await once(side.end(request).resume(), 'close');
      }
    },
    isOpen: () => !socket.destroyed,
    close: () => void client.end(),
  };
}
