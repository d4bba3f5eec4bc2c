import { useApi } from '@backstage/core-plugin-api';
import { CellText, type ColumnConfig, Table } from '@backstage/ui';
import type { DataObject } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { usePagedQuery } from '../api/usePagedQuery';
import { DetailsDialog } from '../components/DetailsDialog';
import { ErrorAlert } from '../components/ErrorAlert';
import type { Dataset } from '../datasets/Dataset';

const columns: ColumnConfig<DataObject>[] = [
  {
    id: 'id',
    label: 'Id',
    isRowHeader: true,
    cell: ({ id }) => <CellText title={id} />,
  },
  {
    id: 'data',
    label: 'Data',
    defaultWidth: '2fr',
    cell: ({ data }) => (
      <CellText title={JSON.stringify(data).slice(0, 300)} color="secondary" />
    ),
  },
];

export function ObjectTable({ dataset }: { dataset: Dataset }): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const [opened, setOpened] = useState<DataObject>();
  const { kind, metadata, status } = dataset;
  const { name } = metadata;
  const { query, pagination } = usePagedQuery(
    [kind, name, 'objects', status.snapshot],
    page =>
      kind === 'DataSource'
        ? api.listSourceObjects({ name, ...page })
        : api.listWorkflowObjects({ name, ...page }),
  );

  if (query.error) {
    return (
      <ErrorAlert title="Objects could not be loaded" error={query.error} />
    );
  }
  return (
    <>
      <Table
        columnConfig={columns}
        data={query.data?.items}
        isPending={query.isPending}
        pagination={pagination}
        rowConfig={{ onClick: setOpened }}
        emptyState={
          status.snapshot
            ? 'The last run found nothing.'
            : 'Nothing yet. Press Run now.'
        }
      />
      {opened && (
        <DetailsDialog title={opened.id} onClose={() => setOpened(undefined)}>
          <pre style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {JSON.stringify(opened.data, null, 2)}
          </pre>
        </DetailsDialog>
      )}
    </>
  );
}
