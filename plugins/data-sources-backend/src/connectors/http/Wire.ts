import { parseDuration } from '@tributary/plugin-data-sources-common';
import type {
  ConnectOptions,
  CallContext,
} from '@tributary/plugin-data-sources-node';
import { toError } from '@backstage/errors';
import { type Dispatcher, request } from 'undici';
import { createDispatcher } from './createDispatcher';
import type { HttpSettings } from './httpSettings';
import type { Answer, Call } from './messages';
import { ACCEPT_ENCODING, readBody } from './readBody';

const DEFAULT_HEADERS = {
  'user-agent': 'tributary',
  accept: 'application/json, */*;q=0.8',
  'accept-encoding': ACCEPT_ENCODING,
};

/** Makes single exchanges, each within the integration's timeout. */
export class Wire {
  readonly dispatcher: Dispatcher;
  readonly #timeout: string;
  readonly #timeoutMs: number;

  constructor(options: ConnectOptions<HttpSettings>) {
    this.dispatcher = createDispatcher(options);
    this.#timeout = options.settings.timeout;
    // A longer timer would overflow, and fire at once.
    this.#timeoutMs = Math.min(
      parseDuration(this.#timeout).toMillis(),
      2 ** 31 - 1,
    );
  }

  /** `call` is what the log shows, and `signed` what is sent. */
  async exchange(
    call: Call,
    signed: Call,
    context: CallContext,
  ): Promise<Answer> {
    const { signal, observer } = context;
    const controller = new AbortController();
    const abort = (): void => controller.abort(signal.reason);
    signal.throwIfAborted();
    signal.addEventListener('abort', abort);
    const timer = setTimeout(() => {
      const message = `it timed out after ${this.#timeout}. If the API is just slow, raise the integration's timeout`;
      controller.abort(
        Object.assign(new Error(message), { code: 'ETIMEDOUT' }),
      );
    }, this.#timeoutMs);

    const start = performance.now();
    let outcome = '';
    try {
      const answer = await this.#send(signed, controller.signal);
      outcome = String(answer.status);
      return { ...answer, url: call.url };
    } catch (thrown) {
      const error: unknown = controller.signal.reason ?? thrown;
      outcome = toError(error).message;
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
      observer.onRequest({
        target: `${call.method} ${call.url.pathname}${call.url.search}`,
        outcome,
        ms: Math.round(performance.now() - start),
      });
    }
  }

  async #send(call: Call, signal: AbortSignal): Promise<Omit<Answer, 'url'>> {
    const { url, method, body } = call;
    const response = await request(url, {
      dispatcher: this.dispatcher,
      method,
      headers: {
        ...DEFAULT_HEADERS,
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...call.headers,
      },
      body: JSON.stringify(body),
      signal,
      // Our own timer covers both.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    const headers: Record<string, string> = {};
    for (const [name, value] of Object.entries(response.headers)) {
      headers[name] = String(value);
    }
    const status = response.statusCode;
    return { status, headers, body: await readBody(response.body, headers) };
  }
}
