import type { Connector } from '@tributary/plugin-data-sources-node';
import { ClusterConnection } from './ClusterConnection';
import { compileIndex } from './compileIndex';
import { compileQuery } from './compileQuery';
import {
  type Request,
  requestSchema,
  type Settings,
  settingsSchema,
} from './schemas';
import { scroll } from './scroll';

const SECRETS = {
  none: [],
  apiKey: ['key'],
  basic: ['password'],
  bearer: ['token'],
};

export const elasticsearchConnector: Connector<
  Settings,
  Request,
  ClusterConnection
> = {
  type: 'elasticsearch',
  title: 'Elasticsearch or OpenSearch',
  description: 'Reads the documents of an index, an alias or a pattern.',
  defaultId: '_id',
  settingsSchema,
  requestSchema,
  secretsOf: ({ baseUrl, auth }) => ({
    names: SECRETS[auth?.type ?? 'none'],
    destinations: [new URL(baseUrl).origin],
  }),
  connect: options => new ClusterConnection(options),
  compile({ index, query = {}, fields, pageSize }, compiler) {
    const renderIndex = compileIndex(index, compiler.at('index'));
    const renderQuery = compileQuery(query, compiler.at('query'));
    return {
      async *read(connection, context) {
        const search = {
          index: await renderIndex(context.scope),
          query: await renderQuery(context.scope),
          fields,
          pageSize,
        };
        yield* scroll(connection, search, context);
      },
    };
  },
};
