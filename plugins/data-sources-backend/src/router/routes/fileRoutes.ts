import {
  type DefinitionFileList,
  definitionFileListSchema,
  refOf,
} from '@tributary/plugin-data-sources-common';
import { type Database, listDefinitionFiles } from '../../datastore';
import { createRoute, type Route } from '../Route';

async function listFiles(db: Database): Promise<DefinitionFileList> {
  const items = (await listDefinitionFiles(db)).map(
    ({ origin, location, definitions, error }) => ({
      origin,
      location,
      definitions: definitions.map(refOf),
      error,
    }),
  );
  return { items, total: items.length };
}

export const fileRoutes: Route[] = [
  createRoute({
    operationId: 'listDefinitionFiles',
    summary: 'Lists all files of definitions, with their errors',
    method: 'get',
    path: '/definition-files',
    access: { allOf: ['inspect'] },
    response: definitionFileListSchema,
    handle: (_, { db }) => listFiles(db),
  }),
  createRoute({
    operationId: 'reloadDefinitionFiles',
    summary: 'Reads the files and URLs of definitions again, and lists them',
    method: 'post',
    path: '/definition-files/reload',
    access: { allOf: ['manage', 'inspect'] },
    audit: { eventId: 'definitions-reload' },
    response: definitionFileListSchema,
    async handle(_, { db, files, worker }) {
      await files.reload();
      await worker.wake();
      return listFiles(db);
    },
  }),
];
