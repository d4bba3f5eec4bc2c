import { type ColumnConfig, Table, type TableItem } from '@backstage/ui';
import type { ReactNode } from 'react';
import type { PagedQuery } from '../api/usePagedQuery';
import { EmptyState } from './EmptyState';
import { LoadError } from './Loaded';

/** A list from the server, with its loading, empty and error states. */
export function PagedTable<T extends TableItem>(props: {
  what: string;
  list: PagedQuery<T>;
  columns: ColumnConfig<T>[];
  empty: ReactNode;
  onOpen?(item: T): void;
}): JSX.Element {
  const { query, pagination } = props.list;
  if (query.error) {
    return (
      <LoadError what={props.what} error={query.error} retry={query.refetch} />
    );
  }
  if (query.data?.total === 0) {
    return <EmptyState>{props.empty}</EmptyState>;
  }
  return (
    <Table
      columnConfig={props.columns}
      data={query.data?.items}
      isPending={query.isPending}
      pagination={pagination}
      rowConfig={{ onClick: props.onOpen }}
    />
  );
}
