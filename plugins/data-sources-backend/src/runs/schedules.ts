import { toError } from '@backstage/errors';
import {
  parseDuration,
  type Schedule,
} from '@tributary/plugin-data-sources-common';
import { Cron } from 'croner';
import { DateTime, IANAZone } from 'luxon';
import { DefinitionCompiler } from '../expressions';

/** The time from `from` to the next run, or nothing if there is none. */
export function msUntilDue(schedule: Schedule, from: Date): number | undefined {
  const { every, cron = '', timeZone = 'UTC' } = schedule;
  const due = every
    ? DateTime.fromJSDate(from).toUTC().plus(parseDuration(every)).toJSDate()
    : new Cron(cron, { timezone: timeZone }).nextRun(from);
  return due ? due.getTime() - from.getTime() : undefined;
}

export function checkSchedule(schedule: Schedule | undefined): void {
  if (schedule?.cron === undefined) {
    return;
  }
  const compiler = new DefinitionCompiler(['spec', 'schedule']);
  if (
    schedule.timeZone !== undefined &&
    !IANAZone.isValidZone(schedule.timeZone)
  ) {
    compiler
      .at('timeZone')
      .refuse(`'${schedule.timeZone}' is not a time zone such as Europe/Oslo`);
  }
  try {
    if (msUntilDue(schedule, new Date()) === undefined) {
      throw new Error('it names no time in the future');
    }
  } catch (error) {
    compiler
      .at('cron')
      .refuse(
        `must be a cron expression such as '0 6 * * 1': ${toError(error).message}`,
      );
  }
}
