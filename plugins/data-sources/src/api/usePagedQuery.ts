import type { TablePaginationType } from '@backstage/ui';
import {
  hashKey,
  keepPreviousData,
  type QueryKey,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import { formatCount } from '../components/format';

interface ListPage<T> {
  items: T[];
  total: number;
  isTotalExact?: boolean;
  nextCursor?: string;
}

export type ReadPage<T> = (page: {
  cursor?: string;
  limit: number;
}) => Promise<ListPage<T>>;

export interface PagedQuery<T> {
  query: UseQueryResult<ListPage<T>>;
  pagination: TablePaginationType;
}

const PAGE_SIZE = 20;

/** A table needs an id on each row. */
export function withIds<T, TId>(
  page: ListPage<T>,
  idOf: (item: T) => TId,
): ListPage<T & { id: TId }> {
  return {
    ...page,
    items: page.items.map(item => ({ ...item, id: idOf(item) })),
  };
}

/** Reads a list one page at a time, for a table's pagination. Another key starts again from the first. */
export function usePagedQuery<T>(
  queryKey: QueryKey,
  read: ReadPage<T>,
): PagedQuery<T> {
  const key = hashKey(queryKey);
  const [place, setPlace] = useState({ key, cursors: Array<string>() });
  const cursors = place.key === key ? place.cursors : [];
  const setCursors = (next: string[]): void => setPlace({ key, cursors: next });
  const cursor = cursors.at(-1);
  const query = useQuery({
    queryKey: [...queryKey, cursor],
    queryFn: () => read({ cursor, limit: PAGE_SIZE }),
    placeholderData: keepPreviousData,
  });
  const next = query.isPlaceholderData ? undefined : query.data?.nextCursor;

  return {
    query,
    pagination: {
      type: 'page',
      pageSize: PAGE_SIZE,
      showPageSizeOptions: false,
      offset: cursors.length * PAGE_SIZE,
      totalCount: query.data?.total,
      getLabel: ({ offset = 0, totalCount = 0 }) =>
        `${formatCount(offset + 1)}–${formatCount(offset + (query.data?.items.length ?? 0))} of ${query.data?.isTotalExact === false ? 'at least ' : ''}${formatCount(totalCount)}`,
      hasNextPage: next !== undefined,
      hasPreviousPage: cursors.length > 0,
      onNextPage: () => next && setCursors([...cursors, next]),
      onPreviousPage: () => setCursors(cursors.slice(0, -1)),
    },
  };
}
