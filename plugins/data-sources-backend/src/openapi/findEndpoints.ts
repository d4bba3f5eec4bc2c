import { InputError, toError } from '@backstage/errors';
import type { Endpoint } from '@tributary/plugin-data-sources-common';
import { callIntegration, type ConnectionPool } from '../connectors';
import type { StoredIntegration } from '../datastore';
import { SearchIndex } from './search/SearchIndex';
import type { SpecService } from './SpecService';

interface Options {
  connections: ConnectionPool;
  specs: SpecService;
  integration: StoredIntegration;
  signal: AbortSignal;
}

/** What a connector lists by itself, such as tables or files. */
export async function listOwnEndpoints(options: Options): Promise<Endpoint[]> {
  if (options.integration.definition.spec.type === 'http') {
    return [];
  }
  try {
    return await callIntegration(
      options,
      async (connection, context) =>
        (await connection.listEndpoints?.(context)) ?? [],
    );
  } catch (error) {
    throw new InputError(
      `The endpoints could not be listed: ${toError(error).message}`,
    );
  }
}

/** A path that is typed or linked in full comes first, whatever its words match. */
function withExact<T extends { path: string }>(
  all: T[],
  ranked: T[],
  search = '',
): T[] {
  return [
    ...new Set([
      ...all.filter(({ path }) => path === search.trim()),
      ...ranked,
    ]),
  ];
}

/** One page of what an integration can read, from its spec or its connector. */
export async function findEndpoints(
  options: Options & { search?: string; offset: number; limit: number },
): Promise<{ items: Endpoint[]; total: number }> {
  const { offset, limit } = options;
  const search = options.search?.match(/[\p{L}\p{N}].*/su)?.[0];
  const api = await options.specs.apiOf(options.integration);
  if (api) {
    const found = search
      ? withExact(
          api.operations,
          (await api.index()).search(search),
          options.search,
        )
      : api.operations;
    const items = found
      .slice(offset, offset + limit)
      .map(one => api.endpointOf(one));
    return { items, total: found.length };
  }
  const all = await listOwnEndpoints(options);
  const found = search
    ? withExact(all, (await SearchIndex.of(all)).search(search), options.search)
    : all;
  return { items: found.slice(offset, offset + limit), total: found.length };
}
