import { useApi } from '@backstage/core-plugin-api';
import { Cell, CellText, type ColumnConfig, Flex, Grid } from '@backstage/ui';
import type { Run } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { usePagedQuery } from '../api/usePagedQuery';
import { formatCount, formatTime } from '../components/format';
import { PagedTable } from '../components/PagedTable';
import { type Dataset, OBJECTS } from '../datasets/Dataset';
import { KINDS } from '../definitions/kinds';
import { formatSeconds, secondsOf, starterOf } from './describeRun';
import { RunChart } from './RunChart';
import { RunDialog } from './RunDialog';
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
    minWidth: 210,
    cell: run => (
      <CellText title={formatTime(run.queuedAt)} description={starterOf(run)} />
    ),
  },
  {
    id: 'status',
    label: 'Status',
    minWidth: 120,
    cell: run => (
      <Cell>
        <RunStatusLabel run={run} />
      </Cell>
    ),
  },
  {
    id: 'duration',
    label: 'Duration',
    cell: run => <CellText title={formatSeconds(secondsOf(run))} />,
  },
  {
    id: 'steps',
    label: 'Step outputs',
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
  const {
    kind,
    metadata: { name },
    status,
  } = dataset;
  const list = usePagedQuery([kind, name, 'runs', status.lastRun], page =>
    api[`list${KINDS[kind].noun}Runs`]({ name, ...page }),
  );
  const ended = list.query.data?.items.filter(run => run.finishedAt) ?? [];
  return (
    <Flex direction="column">
      {ended.length > 0 && (
        <Grid.Root columns="2">
          <RunChart
            title={OBJECTS[kind]}
            runs={ended}
            measure={({ counts }) =>
              counts.added + counts.changed + counts.unchanged
            }
            format={formatCount}
          />
          <RunChart
            title="Duration"
            runs={ended}
            measure={run => secondsOf(run) ?? 0}
            format={formatSeconds}
          />
        </Grid.Root>
      )}
      <PagedTable
        what="The runs"
        list={list}
        columns={columns}
        onOpen={setOpened}
        empty="No runs yet. It runs when asked, or by itself while it is active."
      />
      {opened && (
        <RunDialog run={opened} onClose={() => setOpened(undefined)} />
      )}
    </Flex>
  );
}
