import {
  mockCredentials,
  mockServices,
  startTestBackend,
} from '@backstage/backend-test-utils';
import dataSourcesPlugin from '@tributary/plugin-data-sources-backend';
import { DataSourcesClient } from '@tributary/plugin-data-sources-common';
import createKnex, { type Knex } from 'knex';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Bench {
  client: DataSourcesClient;
  knex: Knex;
  stop(): Promise<void>;
}

/** A scratch database: on the server that BENCHMARK_POSTGRES names, or in a file. */
async function createDatabase(): Promise<{
  knex: Knex;
  drop(): Promise<void>;
}> {
  const server = process.env.BENCHMARK_POSTGRES;
  if (!server) {
    const folder = await mkdtemp(join(tmpdir(), 'benchmark-'));
    const connection = { filename: join(folder, 'data.sqlite') };
    return {
      knex: createKnex({
        client: 'better-sqlite3',
        connection,
        useNullAsDefault: true,
      }),
      drop: () => rm(folder, { recursive: true }),
    };
  }
  const admin = createKnex({ client: 'pg', connection: server });
  const name = `benchmark_${process.pid}`;
  await admin.raw('create database ??', [name]);
  return {
    knex: createKnex({
      client: 'pg',
      connection: new URL(`/${name}`, server).href,
    }),
    async drop() {
      await admin.raw('drop database ??', [name]);
      await admin.destroy();
    },
  };
}

/** Starts the plugin in this process, so that its event loop can be watched. */
export async function startBench(): Promise<Bench> {
  const { knex, drop } = await createDatabase();
  const data = {
    app: { baseUrl: 'http://portal.test' },
    dataSources: { network: { allow: ['127.0.0.1'] } },
  };
  const backend = await startTestBackend({
    features: [
      dataSourcesPlugin,
      mockServices.rootConfig.factory({ data }),
      mockServices.database.factory({ knex }),
    ],
  });
  const authorization = mockCredentials.service.header();
  return {
    knex,
    client: new DataSourcesClient({
      discoveryApi: {
        getBaseUrl: async () =>
          `http://127.0.0.1:${backend.server.port()}/api/data-sources`,
      },
      fetchApi: {
        fetch: (url, init) =>
          fetch(url, { ...init, headers: { ...init?.headers, authorization } }),
      },
    }),
    async stop() {
      await backend.stop();
      await knex.destroy();
      await drop();
    },
  };
}
