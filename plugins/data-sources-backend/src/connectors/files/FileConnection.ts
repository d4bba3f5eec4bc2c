import type { UrlReaderService } from '@backstage/backend-plugin-api';
import { NotFoundError } from '@backstage/errors';
import type {
  ConnectionTest,
  Endpoint,
} from '@tributary/plugin-data-sources-common';
import type {
  CallContext,
  Connection,
} from '@tributary/plugin-data-sources-node';
import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { type Database, listUploads, readUpload } from '../../datastore';
import { readBody } from '../http/readBody';
import { isReadable } from './readFile';

/** Where an integration's files are. */
export interface FileConnection extends Connection {
  read(file: string, signal: AbortSignal): Promise<Buffer>;
}

function toEndpoint(file: string, description: string): Endpoint {
  return {
    path: file,
    // It becomes the title and the name of a new source.
    summary: posix.parse(file).name,
    description,
    parameters: [],
    fields: [],
    isList: true,
    steps: [{ fetch: { file } }],
  };
}

function found(count: number): ConnectionTest {
  return {
    ok: true,
    message: `It has ${count} ${count === 1 ? 'file' : 'files'}`,
  };
}

/** Uploads are kept in the database, so that every replica has them. */
export function connectToUploads(
  db: Database,
  integration: string,
): FileConnection {
  return {
    concurrency: 4,
    async read(file) {
      const bytes = await readUpload(db, { integration, file });
      if (!bytes) {
        throw new NotFoundError(
          `'${integration}' has no file '${file}'. Upload it`,
        );
      }
      return bytes;
    },
    test: async () => found((await listUploads(db, integration)).length),
    listEndpoints: async () =>
      (await listUploads(db, integration)).map(({ file, size }) =>
        toEndpoint(file, `${Math.ceil(size / 1024)} KB`),
      ),
    async close() {},
  };
}

export function connectToFolder(
  reader: UrlReaderService,
  baseUrl: string,
): FileConnection {
  const urlOf = (path: string): string => {
    const url = new URL(baseUrl);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
    return url.href;
  };
  const list = async ({ signal }: CallContext): Promise<string[]> => {
    const files = await (await reader.readTree(baseUrl, { signal })).files();
    return files.map(({ path }) => path).filter(isReadable);
  };

  return {
    concurrency: 4,
    async read(file, signal) {
      const segments = file.split('/');
      if (segments.some(segment => /^\.{0,2}$/.test(segment))) {
        throw new Error(
          `'${file}' is not a path under the integration's baseUrl`,
        );
      }
      const response = await reader.readUrl(
        urlOf(segments.map(encodeURIComponent).join('/')),
        { signal },
      );
      return readBody(
        response.stream?.() ?? Readable.from([await response.buffer()]),
        {},
      );
    },
    test: async context => found((await list(context)).length),
    listEndpoints: async context =>
      (await list(context)).map(file => toEndpoint(file, 'In the repository')),
    async close() {},
  };
}
