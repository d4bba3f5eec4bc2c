import type { JsonObject } from '@backstage/types';
import type {
  ConnectionTest,
  Endpoint,
} from '@tributary/plugin-data-sources-common';
import type {
  CallContext,
  Connection,
  ConnectOptions,
} from '@tributary/plugin-data-sources-node';
import type { Dialect, Session, Statement } from './dialects/Dialect';
import { dialects } from './dialects/dialects';
import { explain } from './explain';
import { SessionPool } from './SessionPool';
import type { SqlSettings } from './sqlSettings';
import { toEndpoints } from './toEndpoints';
import { within } from './within';

export class SqlConnection implements Connection {
  readonly concurrency = 4;
  readonly dialect: Dialect;
  readonly #pool = new SessionPool();

  constructor(private readonly options: ConnectOptions<SqlSettings>) {
    this.dialect = dialects[options.settings.dialect];
  }

  /** Gives at least one batch, and reads no further ahead than it is asked. */
  async *read(
    statement: Statement,
    { signal, observer, target }: CallContext & { target: string },
  ): AsyncGenerator<JsonObject[]> {
    signal.throwIfAborted();
    const { settings } = this.options;
    const session = this.#pool.take() ?? (await this.#open(signal));
    const batches = session.read(statement);
    let outcome = 'stopped';
    let ms = 0;
    try {
      while (outcome !== 'ok') {
        const start = Date.now();
        const batch = await within(batches.next(), {
          settings,
          timeout: 'queryTimeout',
          signal,
        });
        ms += Date.now() - start;
        if (batch.done) {
          outcome = 'ok';
        } else {
          yield batch.value;
        }
      }
    } catch (error) {
      outcome = 'failed';
      throw error;
    } finally {
      observer.onRequest({ target, outcome, ms });
      if (outcome === 'ok') {
        this.#pool.give(session);
      } else {
        await this.#abandon(session);
      }
    }
  }

  async test(context: CallContext): Promise<ConnectionTest> {
    const [{ version }] = await this.#all(this.dialect.versionQuery, context);
    const { database } = this.options.settings;
    return { ok: true, message: `Connected to ${database} on ${version}` };
  }

  async listEndpoints(context: CallContext): Promise<Endpoint[]> {
    return toEndpoints(await this.#all(this.dialect.columnsQuery, context));
  }

  async close(): Promise<void> {
    this.#pool.close();
  }

  async #all(text: string, context: CallContext): Promise<JsonObject[]> {
    const rows: JsonObject[] = [];
    for await (const batch of this.read(
      { text, parameters: [] },
      { ...context, target: 'catalog' },
    )) {
      rows.push(...batch);
    }
    return rows;
  }

  async #open(signal: AbortSignal): Promise<Session> {
    const { settings, network } = this.options;
    await network.check(settings.host);
    const opening = this.dialect.open(this.options);
    try {
      return await within(opening, {
        settings,
        timeout: 'connectTimeout',
        signal,
      });
    } catch (error) {
      opening.then(session => session.close()).catch(() => {});
      throw explain(error);
    }
  }

  /** A server works on at a query whose client has only hung up. */
  async #abandon(session: Session): Promise<void> {
    const { settings } = this.options;
    // What ended the read matters more than a failure to cancel it.
    await within(session.cancel(), {
      settings,
      timeout: 'connectTimeout',
    }).catch(() => {});
    session.close();
  }
}
