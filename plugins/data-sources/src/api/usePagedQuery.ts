import type { TablePaginationType } from '@backstage/ui';
import {
  keepPreviousData,
  type QueryKey,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';

interface ListPage<T> {
  items: T[];
  total: number;
  nextCursor?: string;
}

const PAGE_SIZE = 20;

/** Reads a list one page at a time, for a table's pagination. */
export function usePagedQuery<T>(
  queryKey: QueryKey,
  read: (page: { cursor?: string; limit: number }) => Promise<ListPage<T>>,
): { query: UseQueryResult<ListPage<T>>; pagination: TablePaginationType } {
  const [cursors, setCursors] = useState<string[]>([]);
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
      hasNextPage: next !== undefined,
      hasPreviousPage: cursors.length > 0,
      onNextPage: () => next && setCursors([...cursors, next]),
      onPreviousPage: () => setCursors(cursors.slice(0, -1)),
    },
  };
}
