import { useApi } from '@backstage/core-plugin-api';
import {
  Cell,
  CellText,
  type ColumnConfig,
  Flex,
  Table,
  Text,
} from '@backstage/ui';
import type { Run } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { usePagedQuery } from '../api/usePagedQuery';
import { DetailsDialog } from '../components/DetailsDialog';
import { ErrorAlert } from '../components/ErrorAlert';
import { formatCount, formatTime } from '../components/format';
import type { Dataset } from '../datasets/Dataset';
import { RunStatusLabel } from './RunStatusLabel';

const COUNTS = [
  ['added', 'Added'],
  ['changed', 'Changed'],
  ['removed', 'Removed'],
  ['unchanged', 'Unchanged'],
] as const;

const columns: ColumnConfig<Run>[] = [
  {
    id: 'started',
    label: 'Started',
    isRowHeader: true,
    defaultWidth: '2fr',
    cell: run => (
      <CellText
        title={formatTime(run.queuedAt)}
        description={run.startedBy ?? `On ${run.trigger}`}
      />
    ),
  },
  {
    id: 'status',
    label: 'Status',
    cell: run => (
      <Cell>
        <RunStatusLabel run={run} />
      </Cell>
    ),
  },
  {
    id: 'steps',
    label: 'Output of each step',
    minWidth: 180,
    cell: run => (
      <CellText
        title={run.steps.map(step => formatCount(step.output)).join(' → ')}
      />
    ),
  },
  ...COUNTS.map(([id, label]) => ({
    id,
    label,
    cell: (run: Run) => <CellText title={formatCount(run.counts[id])} />,
  })),
];

export function RunTable({ dataset }: { dataset: Dataset }): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const [opened, setOpened] = useState<Run>();
  const { kind, metadata, status } = dataset;
  const { name } = metadata;
  const { query, pagination } = usePagedQuery(
    [kind, name, 'runs', status.lastRun],
    page =>
      kind === 'DataSource'
        ? api.listSourceRuns({ name, ...page })
        : api.listWorkflowRuns({ name, ...page }),
  );

  if (query.error) {
    return <ErrorAlert title="Runs could not be loaded" error={query.error} />;
  }
  return (
    <>
      <Table
        columnConfig={columns}
        data={query.data?.items}
        isPending={query.isPending}
        pagination={pagination}
        rowConfig={{ onClick: setOpened }}
        emptyState="No runs yet. Press Run now."
      />
      {opened && (
        <DetailsDialog
          title={`Run of ${formatTime(opened.queuedAt)}`}
          onClose={() => setOpened(undefined)}
        >
          <Flex direction="column" gap="2">
            <RunStatusLabel run={opened} />
            <Text>{opened.message}</Text>
            {opened.steps.map(step => (
              <Text key={step.name}>
                {step.name}: {formatCount(step.output)}
              </Text>
            ))}
            {opened.problems.map((problem, index) => (
              <Text key={index} color="warning">
                {problem.message}
              </Text>
            ))}
          </Flex>
        </DetailsDialog>
      )}
    </>
  );
}
