import { parseDuration } from '@tributary/plugin-data-sources-common';
import type {
  Connection,
  ConnectOptions,
  ReadContext,
} from '@tributary/plugin-data-sources-node';
import { Agent, request } from 'undici';
import type { HttpSettings } from './httpSettings';
import type { Answer, Call } from './messages';

export class HttpConnection implements Connection {
  readonly baseUrl: URL;
  readonly concurrency: number;
  readonly #agent: Agent;
  readonly #headers: Record<string, string>;
  readonly #timeoutMs: number;

  constructor({ settings, secrets }: ConnectOptions<HttpSettings>) {
    this.baseUrl = new URL(settings.baseUrl);
    this.concurrency = settings.concurrency;
    this.#agent = new Agent({ connections: settings.concurrency });
    this.#timeoutMs = parseDuration(settings.timeout).toMillis();
    this.#headers = {
      'user-agent': 'tributary',
      ...Object.fromEntries(new Headers(settings.headers)),
      ...(secrets.token && { authorization: `Bearer ${secrets.token}` }),
    };
  }

  async send(call: Call, context: ReadContext): Promise<Answer> {
    context.observer.onRequest();
    const response = await request(call.url, {
      dispatcher: this.#agent,
      method: call.method,
      headers: { ...this.#headers, ...call.headers },
      signal: AbortSignal.any([
        context.signal,
        AbortSignal.timeout(this.#timeoutMs),
      ]),
    });
    return {
      url: call.url,
      status: response.statusCode,
      headers: Object.fromEntries(
        Object.entries(response.headers).map(([name, value]) => [
          name,
          String(value),
        ]),
      ),
      body: Buffer.from(await response.body.arrayBuffer()),
    };
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}
