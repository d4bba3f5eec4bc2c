const FIRST_LEVEL = 8;
const FEWEST_SAMPLES = 8;
/** Below this, a difference is noise, or our own event loop. */
const NOISE_MS = 50;

interface Latencies {
  samples: number[];
  usual: number;
  isSlow?: boolean;
}

/**
 * Finds how many requests at once an API takes well, as TCP does: it doubles
 * until the first trouble, and from then on rises by one and falls by a share.
 */
export class AdaptiveLevel {
  readonly #latencies = new WeakMap<object, Latencies>();
  #level: number;
  #hasFallen = false;
  #fellAt = -Infinity;

  constructor(private readonly ceiling: number) {
    this.#level = Math.min(ceiling, FIRST_LEVEL);
  }

  get value(): number {
    return Math.floor(this.#level);
  }

  add(request: {
    kind: object;
    overloaded: boolean;
    start: number;
    end: number;
  }): void {
    const { kind, overloaded, start, end } = request;
    // What was under way at the last fall says nothing about the new level.
    if (start < this.#fellAt) {
      return;
    }
    if (overloaded || this.#isSlowdown(kind, end - start)) {
      this.#level = Math.max(1, this.#level * (overloaded ? 0.5 : 0.75));
      this.#hasFallen = true;
      this.#fellAt = end;
    } else if (!this.#latencies.get(kind)?.isSlow) {
      const step = this.#hasFallen ? 1 / this.#level : 1;
      this.#level = Math.min(this.ceiling, this.#level + step);
    }
  }

  /** Goes by the median of a round of requests, so one slow answer is no sign. */
  #isSlowdown(kind: object, ms: number): boolean {
    const latencies = this.#latencies.get(kind) ?? {
      samples: [],
      usual: Infinity,
    };
    this.#latencies.set(kind, latencies);
    if (latencies.samples.push(ms) < FEWEST_SAMPLES) {
      return false;
    }
    const median = latencies.samples.sort((a, b) => a - b)[FEWEST_SAMPLES / 2];
    latencies.isSlow = median > latencies.usual * 2 + NOISE_MS;
    latencies.samples = [];
    // An API that stays slow whatever we do is not slow because of us.
    const drift = this.#level < 4 ? Infinity : 1.002;
    latencies.usual = Math.min(median, latencies.usual * drift);
    return latencies.isSlow;
  }
}
