import {
  duration,
  parseDuration,
  type Schedule,
} from '@tributary/plugin-data-sources-common';
import { Cron } from 'croner';
import { DateTime, IANAZone } from 'luxon';

const COUNT = 3;

/** The first runs after `from`, or what is wrong with the schedule. */
export function nextRuns(
  { every, cron = '', timeZone = 'UTC' }: Schedule,
  from: Date,
): { runs: Date[]; error?: string } {
  if (every !== undefined) {
    if (!duration.safeParse(every).success) {
      return { runs: [], error: 'Write a duration such as 30m, 1h or 7d.' };
    }
    let time = DateTime.fromJSDate(from).toUTC();
    return {
      runs: Array.from({ length: COUNT }, () => {
        time = time.plus(parseDuration(every));
        return time.toJSDate();
      }),
    };
  }
  if (!IANAZone.isValidZone(timeZone)) {
    return { runs: [], error: 'Write a time zone such as Europe/Oslo.' };
  }
  try {
    const runs = new Cron(cron, { timezone: timeZone }).nextRuns(COUNT, from);
    return runs.length ? { runs } : { runs, error: 'That time never comes.' };
  } catch {
    return {
      runs: [],
      error:
        'Write the minute, hour, day, month and weekday, as in 0 6 * * 1 for Mondays at 06:00.',
    };
  }
}
