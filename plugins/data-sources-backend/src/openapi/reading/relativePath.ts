import type { JsonObject, JsonValue } from '@backstage/types';
import { segmentsOf } from '../Operation';
import { listOf, objectOf, stringOf } from './values';

/** Stands in front of a segment that a server variable fills. */
const VARIABLE = '\0';

function serverPathOf(server: JsonObject, specUrl?: string): string[] {
  const url = (stringOf(server.url) ?? '/').replace(
    /{([^{}]*)}/g,
    (_, name: string) => {
      const value = `${objectOf(objectOf(server.variables)[name]).default ?? ''}`;
      return value.includes('/') ? value : VARIABLE + value;
    },
  );
  // What starts with a variable or a dotted name is a host without its scheme.
  const path = url.replace(/^([^/]*\/\/|\0|[\w-]+\.)[^/]*/, '/');
  return segmentsOf(
    path.startsWith('/') ? path : (URL.parse(path, specUrl)?.pathname ?? path),
  );
}

/** The paths of the servers that an operation, its path item or its spec names. */
export function serverPathsOf(
  owners: JsonObject[],
  specUrl?: string,
): string[][] {
  const servers: JsonValue[] = owners
    .map(owner => listOf(owner.servers))
    .find(list => list.length) ?? [
    {
      url: `/${segmentsOf(stringOf(owners.at(-1)?.basePath) ?? '').join('/')}`,
    },
  ];
  return servers.map(server => serverPathOf(objectOf(server), specUrl));
}

/**
 * A spec's path as it stands under `baseUrl`, which may end before the server's
 * path, after it, or behind a gateway's prefix. A `baseUrl` with a path that has
 * nothing in common with a server's is taken to stand for that server.
 */
export function relativePath(
  path: string,
  servers: string[][],
  baseUrl: URL,
): string {
  const base = segmentsOf(baseUrl.pathname);
  for (let from = 0; from < Math.max(base.length, 1); from++) {
    const tail = base.slice(from);
    for (const server of servers) {
      const full = [...server, ...path.split('/').slice(1)];
      const fits = tail.every(
        (segment, at) =>
          full[at]?.replace(VARIABLE, '') === segment ||
          (from === 0 && full[at]?.includes(VARIABLE)),
      );
      if (fits) {
        const rest = full.slice(tail.length).filter(text => text !== VARIABLE);
        return `/${rest.join('/').replaceAll(VARIABLE, '')}`;
      }
    }
  }
  return path;
}
