import { NotAllowedError, toError } from '@backstage/errors';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Dispatcher, request } from 'undici';
import { z } from 'zod';
import { inMegabytes, LimitError, limits } from '../../../../limits';

const BACK_OFF_MS = [500, 2000];
const LONGEST_WAIT_MS = 30_000;

const refusalSchema = z.object({
  error: z.string(),
  error_description: z.string().nullish(),
});

export interface AuthRequest {
  /** Names the request in errors. */
  purpose: string;
  url: string;
  /** Makes what is posted, anew for each attempt: a JWT may be used only once. */
  post?(): { headers: Record<string, string>; body: string };
}

interface Outcome {
  json?: unknown;
  failure?: string;
  isPassing?: boolean;
  retryAfterMs?: number;
}

async function readJson(body: AsyncIterable<Buffer>): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > limits.authAnswerBytes) {
      throw new LimitError(
        `its answer is larger than ${inMegabytes(limits.authAnswerBytes)}. Check tokenUrl or issuer`,
      );
    }
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    // The parser's own message would quote the text, and so perhaps a token.
    return undefined;
  }
}

/** Asks an authorization server for JSON. It follows no redirect. */
export class AuthServer {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly timeoutMs: number,
  ) {}

  async ask<T>(call: AuthRequest, schema: z.ZodType<T>): Promise<T> {
    let outcome = await this.#attempt(call);
    for (const backOff of BACK_OFF_MS) {
      const wait = outcome.retryAfterMs || backOff;
      if (outcome.isPassing && wait <= LONGEST_WAIT_MS) {
        await sleep(wait);
        outcome = await this.#attempt(call);
      }
    }
    const parsed = schema.safeParse(outcome.json);
    if (parsed.success && !outcome.failure) {
      return parsed.data;
    }
    const { origin, pathname } = new URL(call.url);
    const field = parsed.error?.issues[0].path[0];
    const failure =
      outcome.failure ??
      `its answer ${field ? `has no valid ${String(field)}` : 'is not a JSON object'}`;
    throw new Error(
      `${call.purpose} at ${origin}${pathname} failed: ${failure}`,
    );
  }

  async #attempt({ url, post }: AuthRequest): Promise<Outcome> {
    const content = post?.();
    try {
      const { statusCode, headers, body } = await request(url, {
        dispatcher: this.dispatcher,
        method: content ? 'POST' : 'GET',
        headers: {
          accept: 'application/json',
          'user-agent': 'tributary',
          ...content?.headers,
        },
        body: content?.body,
        signal: AbortSignal.timeout(this.timeoutMs),
      });
      const json = await readJson(body);
      // Some servers refuse with a 200.
      const refusal = refusalSchema.safeParse(json).data;
      if (statusCode < 300 && !refusal?.error) {
        return { json };
      }
      const reasons = [refusal?.error, refusal?.error_description];
      return {
        failure: [`it answered ${statusCode}`, ...reasons]
          .filter(Boolean)
          .join(', '),
        isPassing: statusCode === 429 || statusCode >= 500,
        retryAfterMs: Number(headers['retry-after']) * 1000,
      };
    } catch (error) {
      if (error instanceof NotAllowedError) {
        throw error;
      }
      const { message, code } = toError(error);
      return {
        failure: message || String(code),
        isPassing: !(error instanceof LimitError),
      };
    }
  }
}
