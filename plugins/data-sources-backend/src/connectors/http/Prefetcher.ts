import { setMaxListeners } from 'node:events';
import { type Answer, type Call, keyOf } from './messages';
import type { NextPage } from './paging/Paging';

/** After this many wrong predictions, they cost more quota than they save time. */
const MOST_MISSES = 2;
const MOST_BYTES_AHEAD = 32 * 1024 * 1024;

/**
 * Makes calls before they are known to be needed. Which page comes next is
 * still decided one page at a time, so a wrong prediction cannot skip a record.
 */
export class Prefetcher {
  readonly #started = new Map<string, Promise<Answer>>();
  #batch?: { controller: AbortController; signal: AbortSignal };
  #misses = 0;

  constructor(
    private readonly options: {
      send(call: Call, signal: AbortSignal): Promise<Answer>;
      signal: AbortSignal;
      concurrency: number;
    },
  ) {}

  /** Starts the call that is needed next, and those that probably follow. */
  expect({ call: next, after = [] }: NextPage, pageBytes: number): void {
    if (this.#started.size > 0 && !this.#started.has(keyOf(next))) {
      this.#misses++;
      this.#cancel();
    }
    // Topping up by halves spares working out the whole window for each page.
    const half = Math.min(
      this.options.concurrency,
      MOST_BYTES_AHEAD / pageBytes / 2,
    );
    if (this.#misses >= MOST_MISSES || this.#started.size > half) {
      return;
    }
    for (const call of after) {
      if (this.#started.size >= half * 2) {
        return;
      }
      this.#start(next);
      this.#start(call);
    }
  }

  take(call: Call): Promise<Answer> {
    const key = keyOf(call);
    const answer = this.#started.get(key);
    this.#started.delete(key);
    return answer ?? this.options.send(call, this.options.signal);
  }

  close(): void {
    this.#misses = MOST_MISSES;
    this.#cancel();
  }

  #cancel(): void {
    this.#batch?.controller.abort();
    this.#batch = undefined;
    this.#started.clear();
  }

  #start(call: Call): void {
    const key = keyOf(call);
    if (this.#started.has(key)) {
      return;
    }
    if (!this.#batch) {
      const controller = new AbortController();
      const signal = AbortSignal.any([this.options.signal, controller.signal]);
      setMaxListeners(0, signal);
      this.#batch = { controller, signal };
    }
    const answer = this.options.send(call, this.#batch.signal);
    // Its failure matters only if it is taken.
    answer.catch(() => {});
    this.#started.set(key, answer);
  }
}
