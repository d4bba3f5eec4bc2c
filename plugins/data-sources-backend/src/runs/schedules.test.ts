import { msUntilDue } from './schedules';

const HOUR = 3_600_000;

describe('msUntilDue', () => {
  it.each([
    [{ every: '30m' }, '2027-01-01T00:00Z', HOUR / 2],
    [{ every: '1mo' }, '2027-02-01T00:00Z', 28 * 24 * HOUR],
    [{ cron: '0 6 * * *' }, '2027-01-01T00:00Z', 6 * HOUR],
    [
      { cron: '0 6 * * *', timeZone: 'Europe/Oslo' },
      '2027-01-01T00:00Z',
      5 * HOUR,
    ],
    [
      { cron: '0 6 * * *', timeZone: 'Europe/Oslo' },
      '2027-07-01T00:00Z',
      4 * HOUR,
    ],
  ])('of %j from %s', (schedule, from, expected) => {
    expect(msUntilDue(schedule, new Date(from))).toBe(expected);
  });
});
