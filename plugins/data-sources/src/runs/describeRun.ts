import type { FieldChange, Run } from '@tributary/plugin-data-sources-common';
import { DateTime } from 'luxon';

export function secondsOf({ startedAt, finishedAt }: Run): number | undefined {
  return startedAt && finishedAt
    ? DateTime.fromISO(finishedAt)
        .diff(DateTime.fromISO(startedAt))
        .as('seconds')
    : undefined;
}

export function formatSeconds(seconds: number | undefined): string {
  return seconds === undefined
    ? '–'
    : `${seconds.toLocaleString(undefined, { maximumFractionDigits: seconds < 10 ? 2 : 0 })} s`;
}

export function starterOf(run: Run): string {
  return run.startedBy ?? `On ${run.trigger}`;
}

export function describeFieldChange({
  path,
  change,
  usedBy,
}: FieldChange): string {
  const users = usedBy.length ? `, and is used by ${usedBy.join(', ')}` : '';
  return `${path} ${change === 'retyped' ? 'changed type' : change}${users}`;
}
