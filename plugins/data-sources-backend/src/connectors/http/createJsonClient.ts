import type {
  ConnectOptions,
  JsonClient,
  JsonClientSettings,
} from '@tributary/plugin-data-sources-node';
import { DefinitionCompiler } from '../../expressions';
import { parseBody } from '../../formats';
import { underBase } from './compileCall';
import { HttpConnection } from './HttpConnection';
import { httpSettingsSchema } from './httpSettings';

/** Lends the HTTP connector's connection to a connector of another type. */
export function createJsonClient(
  settings: JsonClientSettings,
  options: ConnectOptions<unknown>,
): JsonClient {
  const connection = new HttpConnection({
    ...options,
    settings: new DefinitionCompiler(['spec']).parse(
      httpSettingsSchema,
      settings,
    ),
  });
  return {
    async send({ method, path, query, body }, { scope, signal, observer }) {
      const url = underBase(connection.baseUrl, path);
      for (const [name, value] of Object.entries(query ?? {})) {
        url.searchParams.set(name, value);
      }
      const answer = await connection.send(
        { method, url, headers: {}, body },
        { scope, signal, observer },
        url,
      );
      return parseBody(answer.body, { format: 'json' });
    },
    close: () => connection.close(),
  };
}
