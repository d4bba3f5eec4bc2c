import { Card, CardBody, Flex, Text } from '@backstage/ui';
import type { Run } from '@tributary/plugin-data-sources-common';
import { formatTime } from '../components/format';
import { STATUS_LOOKS } from './RunStatusLabel';

const HEIGHT = 56;

/** A bar for each run, oldest first, in the colour of its status. */
export function RunChart(props: {
  title: string;
  runs: Run[];
  measure(run: Run): number;
  format(value: number): string;
}): JSX.Element {
  const { title, runs, measure, format } = props;
  const most = Math.max(...runs.map(measure));
  return (
    <Card>
      <CardBody style={{ padding: 'var(--bui-space-3)' }}>
        <Flex justify="between" mb="2">
          <Text weight="bold">{title}</Text>
          <Text color="secondary">At most {format(most)}</Text>
        </Flex>
        <Flex
          role="img"
          aria-label={`${title} of ${runs.length} runs`}
          align="end"
          gap="1"
          style={{
            height: HEIGHT,
            borderBottom: '1px solid var(--bui-border-2)',
          }}
        >
          {[...runs].reverse().map(run => (
            <div
              key={run.id}
              title={`${formatTime(run.queuedAt)}: ${format(measure(run))}`}
              style={{
                flex: '0 1 24px',
                height: Math.max(2, (HEIGHT * measure(run)) / (most || 1)),
                borderRadius: '2px 2px 0 0',
                background: `var(--bui-fg-${STATUS_LOOKS[run.status].color})`,
              }}
            />
          ))}
        </Flex>
      </CardBody>
    </Card>
  );
}
