import { toError } from '@backstage/errors';
import {
  type ConnectionTest,
  type Endpoint,
  parseDuration,
} from '@tributary/plugin-data-sources-common';
import type {
  CallContext,
  Connection,
  ConnectOptions,
  JsonClient,
} from '@tributary/plugin-data-sources-node';
import { z } from 'zod';
import type { Settings } from './schemas';

const API_KEY = {
  type: 'apiKey',
  in: 'header',
  name: 'authorization',
  prefix: 'ApiKey ',
} as const;

const infoSchema = z.object({
  cluster_name: z.string(),
  version: z.object({
    number: z.string(),
    distribution: z.string().optional(),
  }),
});

const named = z.array(z.object({ name: z.string() })).default([]);
const resolvedSchema = z.object({
  indices: named,
  aliases: named,
  data_streams: named,
});

export class ClusterConnection implements Connection {
  readonly client: JsonClient;
  readonly concurrency: number;
  /** In the cluster's spelling. */
  readonly keepAlive: string;

  constructor({ settings, createJsonClient }: ConnectOptions<Settings>) {
    const { auth, keepAlive, ...http } = settings;
    this.client = createJsonClient({
      ...http,
      auth: auth?.type === 'apiKey' ? API_KEY : auth,
    });
    this.concurrency = settings.concurrency;
    this.keepAlive = `${Math.ceil(parseDuration(keepAlive).as('seconds'))}s`;
  }

  async test(context: CallContext): Promise<ConnectionTest> {
    try {
      const { data } = infoSchema.safeParse(
        await this.client.send({ method: 'GET', path: '/' }, context),
      );
      if (!data) {
        const message =
          'This is not Elasticsearch or OpenSearch. Check baseUrl';
        return { ok: false, message };
      }
      const { number, distribution } = data.version;
      const product =
        distribution === 'opensearch' ? 'OpenSearch' : 'Elasticsearch';
      const message = `Found ${product} ${number}, cluster ${data.cluster_name}`;
      return { ok: true, message };
    } catch (error) {
      // The version needs a cluster privilege that reading does not.
      if (!toError(error).message.includes('security_exception')) {
        throw error;
      }
      const { length } = await this.listEndpoints(context);
      return { ok: true, message: `Found ${length} indexes and aliases` };
    }
  }

  async listEndpoints(context: CallContext): Promise<Endpoint[]> {
    const found = resolvedSchema.parse(
      await this.client.send(
        { method: 'GET', path: '/_resolve/index/*' },
        context,
      ),
    );
    return Object.entries({
      Alias: found.aliases,
      'Data stream': found.data_streams,
      Index: found.indices,
    }).flatMap(([summary, list]) =>
      list
        .filter(({ name }) => !name.startsWith('.'))
        .map(({ name }) => ({
          path: name,
          summary,
          parameters: [],
          fields: [],
          isList: true,
          steps: [{ fetch: { index: name } }],
          id: '_id',
        })),
    );
  }

  close(): Promise<void> {
    return this.client.close();
  }
}
