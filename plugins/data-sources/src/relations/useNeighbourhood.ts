import { useApi } from '@backstage/core-plugin-api';
import { useQueries } from '@tanstack/react-query';
import type { RelatedObject } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import type { Link } from '../graph/layOut';

export type ObjectRef = Omit<RelatedObject, 'type'>;

const PAGE_SIZE = 10;

export function keyOf({ source, id }: ObjectRef): string {
  return `${source}/${encodeURIComponent(id)}`;
}

export interface Neighbourhood {
  objects: ObjectRef[];
  links: Link[];
  error?: Error;
  /** How far an object's links are drawn, if it has been expanded. */
  reachOf(object: ObjectRef): { shown: number; total?: number } | undefined;
  /** Draws an object's first links, or its next ones. */
  expand(object: ObjectRef): void;
}

/** The objects around `start`, and around each that has been expanded since. */
export function useNeighbourhood(start: ObjectRef): Neighbourhood {
  const api = useApi(dataSourcesApiRef);
  const [pages, setPages] = useState<
    Array<{ object: ObjectRef; cursor?: string }>
  >([{ object: start }]);
  const results = useQueries({
    queries: pages.map(({ object: { source, id }, cursor }) => ({
      queryKey: ['DataSource', source, 'related', id, cursor],
      queryFn: () =>
        api.listRelatedObjects({ name: source, id, cursor, limit: PAGE_SIZE }),
    })),
  });

  const objects = new Map([[keyOf(start), start]]);
  const links = new Map<string, Link>();
  pages.forEach(({ object }, index) => {
    for (const { type, ...other } of results[index].data?.items ?? []) {
      const [source, target] = [keyOf(object), keyOf(other)];
      objects.set(target, other);
      // A link is drawn once, from the end that was expanded first.
      if (!links.has(`${target} ${source}`)) {
        const known = links.get(`${source} ${target}`)?.label;
        links.set(`${source} ${target}`, {
          source,
          target,
          label: known ? `${known}, ${type}` : type,
        });
      }
    }
  });
  const resultsOf = (object: ObjectRef): typeof results =>
    results.filter((_, index) => keyOf(pages[index].object) === keyOf(object));

  return {
    objects: [...objects.values()],
    links: [...links.values()],
    error: results.find(({ error }) => error)?.error ?? undefined,
    reachOf(object) {
      const own = resultsOf(object);
      return (
        own[0] && {
          shown: own.flatMap(({ data }) => data?.items ?? []).length,
          total: own[0].data?.total,
        }
      );
    },
    expand(object) {
      const last = resultsOf(object).at(-1);
      const cursor = last?.data?.nextCursor;
      if (!last || cursor) {
        setPages([...pages, { object, cursor }]);
      }
    },
  };
}
