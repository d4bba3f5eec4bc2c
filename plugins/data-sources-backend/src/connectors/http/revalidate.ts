import type { AnswerCache } from '@tributary/plugin-data-sources-node';
import { z } from 'zod';
import { CURSOR_HEADERS } from './detection/guessPaging';
import { totalHeaderOf } from './detection/readSigns';
import { type Answer, type Call, keyOf } from './messages';

const KEPT_HEADERS = ['content-type', 'link', ...Object.keys(CURSOR_HEADERS)];

const headersSchema = z.record(z.string(), z.string());
const tagSchema = z.object({
  conditions: headersSchema,
  headers: headersSchema,
  storedAt: z.number(),
});

function conditionsOf(answer: Answer): Record<string, string> | undefined {
  const { status, headers } = answer;
  // A 304 would not repeat the total, which is the only sign of more pages.
  if (totalHeaderOf(answer)) {
    return undefined;
  }
  if (status !== 200 || headers['cache-control']?.includes('no-store')) {
    return undefined;
  }
  if (headers.etag) {
    return { 'if-none-match': headers.etag };
  }
  // A date has whole seconds, and would hide another change within its own.
  const modified = headers['last-modified'];
  return Date.parse(modified) < (Date.parse(headers.date) || Date.now() - 1000)
    ? { 'if-modified-since': modified }
    : undefined;
}

/** Makes a call conditional on its cached answer, which a 304 then replays. */
export async function revalidate(
  call: Call,
  cache: AnswerCache,
  send: (call: Call) => Promise<Answer>,
): Promise<Answer> {
  const key = keyOf(call);
  const stored = cache.tagOf(key);
  const tag = stored ? tagSchema.parse(JSON.parse(stored)) : undefined;
  let answer = await send({
    ...call,
    headers: { ...call.headers, ...tag?.conditions },
  });

  if (tag && answer.status === 304) {
    const body = await cache.read(key);
    if (body) {
      const { 'content-type': _, ...fresh } = answer.headers;
      const headers = { ...tag.headers, ...fresh };
      const replayed = {
        ageMs: Date.now() - tag.storedAt,
        forget: () => cache.forget(key),
      };
      return { ...answer, status: 200, headers, body, replayed };
    }
    answer = await send(call);
  }

  const conditions = conditionsOf(answer);
  if (conditions) {
    const headers = Object.fromEntries(
      KEPT_HEADERS.map(name => [name, answer.headers[name]]),
    );
    await cache.write(
      key,
      JSON.stringify({ conditions, headers, storedAt: Date.now() }),
      answer.body,
    );
  } else if (answer.status < 300) {
    cache.forget(key);
  }
  return answer;
}
