import { askedWaitMs } from './waits';

const NOW = Date.parse('2027-01-01T00:00:00Z');
const spent = { 'x-ratelimit-remaining': '0' };

describe('askedWaitMs', () => {
  it.each([
    ['seconds', 429, { 'retry-after': '7' }, 7000],
    [
      'an HTTP date',
      503,
      { 'retry-after': 'Fri, 01 Jan 2027 00:00:07 GMT' },
      7000,
    ],
    ['a wait after a success', 200, { 'retry-after': '7' }, 7000],
    [
      'epoch seconds',
      403,
      { ...spent, 'x-ratelimit-reset': `${NOW / 1000 + 7}` },
      7000,
    ],
    [
      'epoch milliseconds',
      429,
      { 'x-rate-limit-reset': `${NOW + 7000}` },
      7000,
    ],
    ['an ISO date', 429, { 'x-ratelimit-reset': '2027-01-01T00:01Z' }, 60_000],
    ['a fraction', 429, { 'ratelimit-reset': '0.25' }, 250],
    ['the last of a quota', 200, { ...spent, 'x-ratelimit-reset': '7' }, 7000],
    [
      'a quota that is left',
      429,
      { 'x-ratelimit-remaining': '9', 'x-ratelimit-reset': '3000' },
      undefined,
    ],
    ['nonsense', 429, { 'retry-after': 'soon' }, undefined],
  ])('reads %s', (_, status, headers, expected) => {
    const date = new Date(NOW).toUTCString();
    expect(askedWaitMs({ status, headers: { date, ...headers } })).toBe(
      expected,
    );
  });
});
