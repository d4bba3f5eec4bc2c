import { completeFields } from './completeFields';
import { nextRuns } from './nextRuns';
import { parseYaml, toYaml } from './parseYaml';

describe('completeFields', () => {
  const scope = {
    items: [{ 'full-name': 'a', teams: [{ slug: 'x' }] }, { id: 2 }],
    variables: { org: 'acme' },
  };
  it.each([
    ['$not(fu', 2, ['$org', '`full-name`', 'id', 'teams']],
    ['teams.', 0, ['slug']],
    ['missing.a', 1, []],
  ])('completes %s', (before, length, labels) => {
    const { typed, options } = completeFields(before, scope);
    expect([typed, options.map(({ label }) => label).sort()]).toEqual([
      length,
      labels,
    ]);
  });
});

describe('nextRuns', () => {
  const from = new Date('2027-03-26T12:00Z');
  it('follows a time zone into summer time', () => {
    const { runs } = nextRuns(
      { cron: '0 6 * * *', timeZone: 'Europe/Oslo' },
      from,
    );
    expect(runs.map(run => run.getUTCHours())).toEqual([5, 4, 4]);
  });
  it.each([
    [{ every: 'often' }, 'duration'],
    [{ cron: '6' }, 'minute, hour'],
    [{ cron: '0 6 * * *', timeZone: 'Oslo' }, 'time zone'],
  ])('explains %j', (schedule, words) => {
    expect(nextRuns(schedule, from).error).toContain(words);
  });
});

describe('parseYaml', () => {
  it('reads back what was written', () => {
    const value = { path: '{{ url }}', text: '007', lines: 'a\nb\n' };
    expect(parseYaml(toYaml(value))).toEqual({ value });
  });
  it('says where text is wrong', () => {
    expect(parseYaml('a: 1\na: 2').error).toContain('line 2');
  });
});
