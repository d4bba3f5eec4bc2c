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

type Row = { id: string; dataset: Dataset };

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
      cell: ({ dataset }) => (
        <CellText
          title={titleOf(dataset)}
          description={
            dataset.status.origin
              ? `Read only: ${dataset.status.origin}`
              : dataset.metadata.description
          }
          href={`${root}/${words.path}/${dataset.metadata.name}`}
        />
      ),
    },
    {
      id: 'objects',
      label: words.objects,
      cell: ({ dataset }) => (
        <CellText title={formatCount(dataset.status.objectCount)} />
      ),
    },
    {
      id: 'lastRun',
      label: 'Last run',
      minWidth: 140,
      cell: ({ dataset }) => (
        <TimeCell time={dataset.status.lastRun?.queuedAt} />
      ),
    },
    {
      id: 'nextRun',
      label: 'Next run',
      minWidth: 140,
      cell: ({ dataset }) => <TimeCell time={dataset.status.nextRunAt} />,
    },
    {
      id: 'status',
      label: 'Status',
      minWidth: 120,
      cell: ({ dataset }) => (
        <Cell>
          <RunStatusLabel run={dataset.status.lastRun} />
        </Cell>
      ),
    },
    {
      id: 'active',
      label: 'Active',
      width: 80,
      cell: ({ dataset }) => (
        <Cell>
          <ActiveSwitch dataset={dataset} />
        </Cell>
      ),
    },
    {
      id: 'actions',
      label: 'Actions',
      width: 140,
      cell: ({ dataset }) => (
        <Cell>
          <RunNowButton dataset={dataset} />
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
            id: dataset.metadata.name,
            dataset,
          }))}
          isPending={isPending}
          pagination={{ type: 'none' }}
          emptyState={`No ${words.path} yet. Add one to the files under dataSources.definitions, or through the REST API.`}
        />
      )}
    </Container>
  );
}
