import { toError } from '@backstage/errors';
import {
  type ConnectionTest,
  parseDuration,
} from '@tributary/plugin-data-sources-common';
import type {
  ApiSpec,
  Budget,
  Connection,
  ConnectOptions,
  CallContext,
} from '@tributary/plugin-data-sources-node';
import { setTimeout as sleep } from 'node:timers/promises';
import { shorten } from '../../expressions';
import { limits, RunawayError } from '../../limits';
import type { Authenticator } from './auth/Authenticator';
import { createAuthenticator } from './auth/createAuthenticator';
import { underBase } from './compileCall';
import { HttpError } from './HttpError';
import type { HttpSettings } from './httpSettings';
import { type Answer, type Call, describeCall } from './messages';
import { isPassingFault, Retries } from './Retries';
import { revalidate } from './revalidate';
import { cheapPathOf, testConnection } from './testConnection';
import { Wire } from './Wire';
import { askedWaitMs, isThrottled } from './waits';

const MOST_REDIRECTS = 5;
const CURES: Record<number, string> = {
  401: "Check the integration's auth and secrets",
  403: 'Check what its credentials may read',
  404: 'Check baseUrl and the path',
};

function redirectOf(call: Call, { status, headers }: Answer): Call | undefined {
  const isRedirect = [301, 302, 303, 307, 308].includes(status);
  const url =
    isRedirect &&
    headers.location &&
    URL.parse(headers.location, call.url.href);
  if (!url || !/^https?:$/.test(url.protocol)) {
    return undefined;
  }
  // Only a 303 means "get the result there": a query must not lose its body.
  return status === 303
    ? { method: 'GET', url, headers: call.headers }
    : { ...call, url };
}

/** Gets answers from one integration, politely, and through passing faults. */
export class HttpConnection implements Connection {
  readonly baseUrl: URL;
  readonly concurrency: number;
  readonly findSpec: () => Promise<ApiSpec | undefined>;
  readonly #testPath?: string;
  readonly #wire: Wire;
  readonly #authenticator: Authenticator;
  readonly #budget: Budget;
  readonly #headers: Record<string, string>;
  readonly #redact: (text: string) => string;

  constructor(options: ConnectOptions<HttpSettings>) {
    const { baseUrl, concurrency, rateLimit, headers } = options.settings;
    this.baseUrl = new URL(baseUrl);
    this.concurrency = concurrency;
    this.findSpec = options.findSpec;
    this.#testPath = options.settings.testPath;
    this.#wire = new Wire(options);
    this.#authenticator = createAuthenticator(options, this.#wire.dispatcher);
    this.#headers = Object.fromEntries(new Headers(headers));
    this.#redact = options.redact;
    this.#budget = options.shared.createBudget({
      concurrency,
      rate: rateLimit && {
        requests: rateLimit.requests,
        perMs: parseDuration(rateLimit.per).toMillis(),
      },
    });
  }

  /**
   * Gives an answer with a good status, or throws. Calls of one `kind` are
   * expected to take about equally long.
   */
  async send(call: Call, context: CallContext, kind: object): Promise<Answer> {
    const send = (made: Call): Promise<Answer> =>
      this.#follow(made, context, kind);
    const answer = await (context.cache
      ? revalidate(call, context.cache, send)
      : send(call));
    if (answer.status < 300) {
      return answer;
    }

    const said = this.#redact(answer.body.toString('utf8', 0, 20_000));
    const summary = `${describeCall(call)} answered ${answer.status}`;
    const detail = /^\s*(<|$|{})/.test(said)
      ? ''
      : `: ${shorten(said.replace(/\s+/g, ' '), 200)}`;
    if (isThrottled(answer)) {
      // Not an HttpError, since no ignoreStatuses may take it for "no answer".
      throw new Error(
        `${summary}${detail}. Lower the integration's concurrency or set its rateLimit`,
      );
    }
    const cure = CURES[answer.status];
    throw new HttpError(
      `${summary}${detail}${cure ? `. ${cure}` : ''}`,
      answer.status,
    );
  }

  /** A GET outside any list. */
  get(url: URL, context: CallContext): Promise<Answer> {
    return this.send({ method: 'GET', url, headers: {} }, context, url);
  }

  async test(context: CallContext): Promise<ConnectionTest> {
    const url = underBase(
      this.baseUrl,
      this.#testPath ?? cheapPathOf(await this.findSpec()),
    );
    return testConnection(() => this.get(url, context), {
      url,
      isChosen: this.#testPath !== undefined,
    });
  }

  close(): Promise<void> {
    return this.#wire.dispatcher.destroy();
  }

  /** Follows redirects. Once one leaves the origin, only the URL goes along. */
  async #follow(
    first: Call,
    context: CallContext,
    kind: object,
  ): Promise<Answer> {
    let call = { ...first, headers: { ...this.#headers, ...first.headers } };
    let isOwn = true;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      isOwn &&= call.url.origin === this.baseUrl.origin;
      if (
        !isOwn &&
        (call.body !== undefined ||
          this.#redact(call.url.href) !== call.url.href)
      ) {
        throw new Error(
          `${describeCall(first)} redirects to ${call.url.origin}, which must not get its body or its credentials. Correct baseUrl`,
        );
      }
      const answer = await this.#retry(
        isOwn ? call : { ...call, headers: {} },
        context,
        kind,
        isOwn,
      );
      const next = redirectOf(call, answer);
      if (!next) {
        return answer;
      }
      call = next;
    }
    throw new Error(
      `${describeCall(first)} redirects more than ${MOST_REDIRECTS} times`,
    );
  }

  async #retry(
    call: Call,
    context: CallContext,
    kind: object,
    isOwn: boolean,
  ): Promise<Answer> {
    const { signal, observer } = context;
    const retries = new Retries();
    let hasRenewed = false;
    for (;;) {
      const release = await this.#budget.acquire({
        signal,
        onWait: observer.onWait,
      });
      let waitMs: number | undefined;
      try {
        // Signed only now, so that a token cannot expire in the queue.
        const signed = isOwn
          ? await this.#authenticator.sign(call, context)
          : call;
        const answer = await this.#wire.exchange(call, signed, context);
        const askedMs = askedWaitMs(answer);
        if (askedMs && askedMs <= limits.askedWaitHours * 3_600_000) {
          this.#budget.pauseUntil(new Date(Date.now() + askedMs));
        }
        release({
          kind,
          overloaded: isThrottled(answer) || answer.status === 503,
        });

        if (
          answer.status === 401 &&
          !hasRenewed &&
          this.#authenticator.invalidate?.(signed)
        ) {
          hasRenewed = true;
          continue;
        }
        waitMs = retries.afterAnswer(answer, askedMs);
        if (waitMs === undefined) {
          return answer;
        }
        if (askedMs) {
          observer.onWait(new Date(Date.now() + askedMs));
        }
      } catch (error) {
        const isPassing = !signal.aborted && isPassingFault(error);
        release(isPassing ? { kind, overloaded: true } : undefined);
        signal.throwIfAborted();
        if (error instanceof RunawayError) {
          throw error;
        }
        waitMs = isPassing ? retries.afterFault() : undefined;
        if (waitMs === undefined) {
          throw new Error(
            `${describeCall(call)} failed: ${toError(error).message}`,
          );
        }
      }
      await sleep(waitMs, undefined, { signal });
    }
  }
}
