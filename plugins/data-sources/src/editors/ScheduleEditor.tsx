import { Flex, Grid, Select, Text, TextField } from '@backstage/ui';
import type { Schedule } from '@tributary/plugin-data-sources-common';
import { DateTime } from 'luxon';
import { nextRuns } from './nextRuns';

const KINDS = [
  { id: 'none', label: 'No schedule' },
  { id: 'every', label: 'At an interval' },
  { id: 'cron', label: 'At set times (cron)' },
];

function startingPoint(kind: unknown): Schedule | undefined {
  if (kind === 'cron') {
    return { cron: '0 6 * * *', timeZone: DateTime.local().zoneName };
  }
  return kind === 'every' ? { every: '1h' } : undefined;
}

function formatRun(run: Date): string {
  return DateTime.fromJSDate(run).toLocaleString(
    DateTime.DATETIME_MED_WITH_WEEKDAY,
  );
}

/** Edits an interval or a cron expression, and previews the next runs. */
export function ScheduleEditor(props: {
  value: Schedule | undefined;
  onChange(value: Schedule | undefined): void;
  isReadOnly?: boolean;
}): JSX.Element {
  const { value, onChange, isReadOnly } = props;
  const kind = value && (value.cron === undefined ? 'every' : 'cron');
  const next = value && nextRuns(value, new Date());
  return (
    <Flex direction="column" gap="2">
      <Grid.Root columns={{ initial: '1', sm: '3' }}>
        <Select
          label="Repeat"
          options={KINDS}
          value={kind ?? 'none'}
          isDisabled={isReadOnly}
          onChange={picked => onChange(startingPoint(picked))}
        />
        {kind === 'every' && (
          <TextField
            label="Every"
            secondaryLabel="30m, 1h, 7d"
            value={value?.every ?? ''}
            isReadOnly={isReadOnly}
            onChange={every => onChange({ ...value, every })}
          />
        )}
        {kind === 'cron' && (
          <>
            <TextField
              label="Cron expression"
              value={value?.cron}
              isReadOnly={isReadOnly}
              onChange={cron => onChange({ ...value, cron })}
            />
            <TextField
              label="Time zone"
              placeholder="UTC"
              value={value?.timeZone ?? ''}
              isReadOnly={isReadOnly}
              onChange={zone =>
                onChange({ ...value, timeZone: zone || undefined })
              }
            />
          </>
        )}
      </Grid.Root>
      {next && (
        <Text
          role="status"
          variant="body-small"
          color={next.error ? 'danger' : 'secondary'}
        >
          {next.error ??
            `Next runs, in your time: ${next.runs.map(formatRun).join(' · ')}`}
        </Text>
      )}
    </Flex>
  );
}
