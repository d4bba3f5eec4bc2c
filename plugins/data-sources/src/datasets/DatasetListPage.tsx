import { useRouteRef } from '@backstage/core-plugin-api';
import {
  Cell,
  CellText,
  type ColumnConfig,
  Container,
  Table,
} from '@backstage/ui';
import { ErrorAlert } from '../components/ErrorAlert';
import { formatCount } from '../components/format';
import { useRelativeTime } from '../components/useRelativeTime';
import { rootRouteRef } from '../routes';
import { RunStatusLabel } from '../runs/RunStatusLabel';
import { ActiveSwitch } from './ActiveSwitch';
import { type Dataset, titleOf, WORDS } from './Dataset';
import { useDatasets } from './queries';
import { RunNowButton } from './RunNowButton';

type Row = Dataset & { id: string };

function TimeCell({ time }: { time?: string }): JSX.Element {
  return <CellText title={useRelativeTime(time)} />;
}

export function DatasetListPage({
  kind,
}: {
  kind: Dataset['kind'];
}): JSX.Element {
  const root = useRouteRef(rootRouteRef)();
  const { data, error, isPending } = useDatasets(kind);
  const words = WORDS[kind];

  const columns: ColumnConfig<Row>[] = [
    {
      id: 'name',
      label: 'Name',
      isRowHeader: true,
      defaultWidth: '3fr',
      cell: row => (
        <CellText
          title={titleOf(row)}
          description={
            row.status.origin
              ? `Read only: ${row.status.origin}`
              : row.metadata.description
          }
          href={`${root}/${words.path}/${row.id}`}
        />
      ),
    },
    {
      id: 'objects',
      label: words.objects,
      cell: row => <CellText title={formatCount(row.status.objectCount)} />,
    },
    {
      id: 'lastRun',
      label: 'Last run',
      minWidth: 140,
      cell: row => <TimeCell time={row.status.lastRun?.queuedAt} />,
    },
    {
      id: 'nextRun',
      label: 'Next run',
      minWidth: 140,
      cell: row => <TimeCell time={row.status.nextRunAt} />,
    },
    {
      id: 'status',
      label: 'Status',
      minWidth: 120,
      cell: row => (
        <Cell>
          <RunStatusLabel run={row.status.lastRun} />
        </Cell>
      ),
    },
    {
      id: 'active',
      label: 'Active',
      width: 80,
      cell: row => (
        <Cell>
          <ActiveSwitch dataset={row} />
        </Cell>
      ),
    },
    {
      id: 'actions',
      label: 'Actions',
      width: 140,
      cell: row => (
        <Cell>
          <RunNowButton dataset={row} />
        </Cell>
      ),
    },
  ];

  return (
    <Container>
      {error ? (
        <ErrorAlert
          title={`${words.plural} could not be loaded`}
          error={error}
        />
      ) : (
        <Table
          columnConfig={columns}
          data={data?.map(dataset => ({
            ...dataset,
            id: dataset.metadata.name,
          }))}
          isPending={isPending}
          pagination={{ type: 'none' }}
          emptyState={`No ${words.path} yet. Add one to the files under dataSources.definitions, or through the REST API.`}
        />
      )}
    </Container>
  );
}
