import { useApi } from '@backstage/core-plugin-api';
import { Flex, Text } from '@backstage/ui';
import { useQuery } from '@tanstack/react-query';
import { isUnderWay, type Run } from '@tributary/plugin-data-sources-common';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { Code } from '../components/Code';
import { DetailsDialog } from '../components/DetailsDialog';
import { formatCount, formatTime } from '../components/format';
import { Loaded } from '../components/Loaded';
import { Section } from '../components/Section';
import {
  describeFieldChange,
  formatSeconds,
  secondsOf,
  starterOf,
} from './describeRun';
import { RunStatusLabel } from './RunStatusLabel';

function Lines(props: {
  title: string;
  lines: string[];
  total?: number;
}): JSX.Element | null {
  const { title, lines, total = lines.length } = props;
  return lines.length ? (
    <Section
      title={
        total > lines.length
          ? `${title}: ${formatCount(lines.length)} of ${formatCount(total)}`
          : title
      }
    >
      <Code>{lines.join('\n')}</Code>
    </Section>
  ) : null;
}

function RunDetails({ run }: { run: Run }): JSX.Element {
  const facts = [
    starterOf(run),
    run.finishedAt && formatSeconds(secondsOf(run)),
    run.full === false && 'Changes only',
    run.snapshot && `Snapshot ${run.snapshot}`,
    run.approvedBy && `Approved by ${run.approvedBy}`,
  ];
  return (
    <>
      <Flex align="center">
        <RunStatusLabel run={run} />
        <Text color="secondary">{facts.filter(Boolean).join(' · ')}</Text>
      </Flex>
      {run.message && <Text>{run.message}</Text>}
      <Lines
        title="Output of each step"
        lines={run.steps.map(
          ({ name, output }) => `${name}: ${formatCount(output)}`,
        )}
      />
      <Lines
        title="Problems"
        total={run.problemCount}
        lines={run.problems.map(({ message }) => message)}
      />
      <Lines
        title="Field changes"
        lines={run.fieldChanges?.map(describeFieldChange) ?? []}
      />
      <Lines
        title="Requests"
        total={run.requests}
        lines={run.requestLog.map(
          ({ target, outcome, ms }) =>
            `${target} → ${outcome}, ${formatCount(ms)} ms`,
        )}
      />
    </>
  );
}

export function RunDialog({
  run: { id, queuedAt },
  onClose,
}: {
  run: Run;
  onClose(): void;
}): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const query = useQuery({
    queryKey: ['run', id],
    queryFn: () => api.getRun({ id }),
    refetchInterval: ({ state }) =>
      state.data && isUnderWay(state.data) ? 500 : false,
  });
  return (
    <DetailsDialog title={`Run of ${formatTime(queuedAt)}`} onClose={onClose}>
      <Flex direction="column">
        <Loaded what="The run" query={query}>
          {run => <RunDetails run={run} />}
        </Loaded>
      </Flex>
    </DetailsDialog>
  );
}
