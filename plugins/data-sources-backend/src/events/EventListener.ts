import type { LoggerService } from '@backstage/backend-plugin-api';
import { toError } from '@backstage/errors';
import type { EventParams, EventsService } from '@backstage/plugin-events-node';
import type { JsonValue } from '@backstage/types';
import {
  type DataSource,
  parseJson,
} from '@tributary/plugin-data-sources-common';
import {
  addPendingEvent,
  listDefinitions,
  readDefinitionsStamp,
} from '../datastore';
import { hashOf } from '../pipeline';
import type { Engine, RunWorker } from '../runs';
import { type Listener, loadSource } from '../sources';

interface Listening {
  source: DataSource;
  listeners: Listener[];
}

/** Turns Backstage events into runs of the sources that listen for them. */
export class EventListener {
  /** The events service cannot unsubscribe, so a topic stays once it is here. */
  readonly #topics = new Set<string>();
  #listening: Listening[] = [];
  #stamp = '';

  constructor(
    private readonly options: {
      engine: Engine;
      events: EventsService;
      worker: RunWorker;
      logger: LoggerService;
    },
  ) {}

  /** Follows the definitions, which any replica may have changed. */
  async refresh(): Promise<void> {
    const { engine, events, logger } = this.options;
    const stamp = await readDefinitionsStamp(engine.db);
    if (stamp === this.#stamp) {
      return;
    }
    const listening: Listening[] = [];
    for (const { definition: source } of await listDefinitions(engine.db, {
      kind: 'DataSource',
    })) {
      if (
        source.kind === 'DataSource' &&
        source.spec.active &&
        source.spec.events
      ) {
        await loadSource(source, engine).then(
          ({ compiled }) =>
            listening.push({ source, listeners: compiled.listeners }),
          error =>
            logger.warn(
              `'${source.metadata.name}' cannot listen: ${toError(error).message}`,
            ),
        );
      }
    }
    this.#listening = listening;

    for (const { topic } of listening.flatMap(({ listeners }) => listeners)) {
      if (!this.#topics.has(topic)) {
        this.#topics.add(topic);
        await events.subscribe({
          id: `sources-${topic}`,
          topics: [topic],
          onEvent: event => this.#hear(event),
        });
      }
    }
    this.#stamp = stamp;
  }

  async #hear({ topic, eventPayload }: EventParams): Promise<void> {
    const payload = parseJson(JSON.stringify(eventPayload ?? null));
    for (const { source, listeners } of this.#listening) {
      for (const [index, listener] of listeners.entries()) {
        if (listener.topic === topic) {
          await this.#queue(source, listener, index, payload).catch(error =>
            this.options.logger.warn(
              `'${source.metadata.name}' could not take an event of ${topic}: ${toError(error).message}`,
            ),
          );
        }
      }
    }
    await this.options.worker.wake();
  }

  async #queue(
    source: DataSource,
    listener: Listener,
    index: number,
    payload: JsonValue,
  ): Promise<void> {
    const { topic, filter, request } = listener;
    const scope = { item: payload, variables: { event: payload } };
    // What reads a parameter can be evaluated only in the run, for each value.
    const names = Object.keys(source.spec.parameters ?? {});
    const isDeferred = names.some(name => filter?.source.includes(`$${name}`));
    if (filter && !isDeferred && !(await filter.test(scope))) {
      return;
    }
    await addPendingEvent(this.options.engine.db, {
      source: source.metadata.name,
      key: hashOf([
        index,
        names.length ? payload : ((await request?.render(scope)) ?? null),
      ]),
      listener: request && index,
      topic,
      payload,
    });
  }
}
