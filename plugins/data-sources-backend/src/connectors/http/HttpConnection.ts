import { parseDuration } from '@tributary/plugin-data-sources-common';
import type {
  Connection,
  ConnectOptions,
  ReadContext,
} from '@tributary/plugin-data-sources-node';
import { type Dispatcher, request } from 'undici';
import type { Authenticator } from './auth/Authenticator';
import { createAuthenticator } from './auth/createAuthenticator';
import { createDispatcher } from './createDispatcher';
import { ACCEPT_ENCODING, readBody } from './readBody';
import type { HttpSettings } from './httpSettings';
import type { Answer, Call } from './messages';

export class HttpConnection implements Connection {
  readonly baseUrl: URL;
  readonly concurrency: number;
  readonly #agent: Dispatcher;
  readonly #authenticator: Authenticator;
  readonly #headers: Record<string, string>;
  readonly #timeoutMs: number;

  constructor(options: ConnectOptions<HttpSettings>) {
    const { settings } = options;
    this.baseUrl = new URL(settings.baseUrl);
    this.concurrency = settings.concurrency;
    this.#agent = createDispatcher(options);
    this.#authenticator = createAuthenticator(options, this.#agent);
    this.#timeoutMs = parseDuration(settings.timeout).toMillis();
    this.#headers = {
      'user-agent': 'tributary',
      ...Object.fromEntries(new Headers(settings.headers)),
      'accept-encoding': ACCEPT_ENCODING,
    };
  }

  async send(
    call: Call,
    context: ReadContext,
    isRetry = false,
  ): Promise<Answer> {
    const signed = await this.#authenticator.sign(call, context);
    context.observer.onRequest();
    const response = await request(signed.url, {
      dispatcher: this.#agent,
      method: call.method,
      headers: { ...this.#headers, ...signed.headers },
      signal: AbortSignal.any([
        context.signal,
        AbortSignal.timeout(this.#timeoutMs),
      ]),
    });
    const headers = Object.fromEntries(
      Object.entries(response.headers).map(([name, value]) => [
        name,
        String(value),
      ]),
    );
    const body = await readBody(response.body, headers);
    if (
      response.statusCode === 401 &&
      !isRetry &&
      this.#authenticator.invalidate?.(signed)
    ) {
      return this.send(call, context, true);
    }
    return { url: call.url, status: response.statusCode, headers, body };
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}
