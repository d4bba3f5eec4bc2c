import { DateTime } from 'luxon';

export function formatCount(count: number): string {
  return count.toLocaleString();
}

export function formatRelativeTime(time: string | undefined): string {
  if (!time) {
    return '–';
  }
  const at = DateTime.fromISO(time);
  return Math.abs(at.diffNow().as('seconds')) < 5
    ? 'just now'
    : (at.toRelative() ?? time);
}

export function formatTime(time: string): string {
  return DateTime.fromISO(time).toLocaleString(
    DateTime.DATETIME_MED_WITH_SECONDS,
  );
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
