import type { Answer } from './messages';

const LIMIT_PREFIXES = ['x-ratelimit-', 'x-rate-limit-', 'ratelimit-'];

function limitHeader(answer: Answer, suffix: string): string | undefined {
  return LIMIT_PREFIXES.map(prefix => answer.headers[prefix + suffix]).find(
    Boolean,
  );
}

/** One header name may hold a delay, an epoch time or a date: go by the value. */
function toWaitMs(value: string, { headers }: Answer): number | undefined {
  const number = Number(value);
  if (number < 1e9) {
    return Math.max(0, number * 1000);
  }
  const time = number ? number * (number < 1e12 ? 1000 : 1) : Date.parse(value);
  // By the API's own clock, which may differ from ours.
  const now = Date.parse(headers.date) || Date.now();
  return Number.isNaN(time) ? undefined : Math.max(0, time - now);
}

function isQuotaSpent(answer: Answer): boolean {
  return Number(limitHeader(answer, 'remaining')) === 0;
}

/** Whether the API refused a call for coming too often, and not for what it is. */
export function isThrottled(answer: Answer): boolean {
  return (
    answer.status === 429 ||
    (answer.status === 403 &&
      (isQuotaSpent(answer) ||
        'retry-after' in answer.headers ||
        /rate limit/i.test(answer.body.toString('latin1', 0, 500))))
  );
}

/** How long the API asks us to wait before the next call, whatever the status. */
export function askedWaitMs(answer: Answer): number | undefined {
  // With quota left, the reset time is about another limit than the one we hit.
  const awaitsReset = limitHeader(answer, 'remaining')
    ? isQuotaSpent(answer)
    : answer.status === 429;
  const value =
    answer.headers['retry-after'] ||
    (awaitsReset && limitHeader(answer, 'reset'));
  return value ? toWaitMs(value, answer) : undefined;
}
