/** Lets any number of tasks sleep until something has changed. */
class Condition {
  #change = Promise.withResolvers<void>();

  async until(isMet: () => boolean): Promise<void> {
    while (!isMet()) {
      await this.#change.promise;
    }
  }

  notify(): void {
    this.#change.resolve();
    this.#change = Promise.withResolvers();
  }
}

/**
 * Reads up to `concurrency` streams of batches at once, and gives whatever has
 * arrived as one batch. Reading pauses while `buffer` values wait, so a slow
 * consumer slows the producers down. Values that arrived before an error are
 * given before it is thrown.
 */
export async function* mergeConcurrently<T>(
  streams: AsyncIterable<AsyncIterable<T[]>> | Iterable<AsyncIterable<T[]>>,
  options: { concurrency: number; buffer: number },
): AsyncGenerator<T[]> {
  const arrival = new Condition();
  const room = new Condition();
  const vacancy = new Condition();
  const errors: unknown[] = [];
  let ready: T[][] = [];
  let waiting = 0;
  let active = 0;
  let allStarted = false;
  let stopped = false;

  const fail = (error: unknown): void => {
    errors.push(error);
    stopped = true;
  };
  const hasRoom = (): boolean => stopped || waiting < options.buffer;
  const hasVacancy = (): boolean => stopped || active < options.concurrency;
  const hasEnded = (): boolean => stopped || (allStarted && active === 0);

  async function drain(stream: AsyncIterable<T[]>): Promise<void> {
    for await (const batch of stream) {
      ready.push(batch);
      waiting += batch.length;
      arrival.notify();
      await room.until(hasRoom);
      if (stopped) {
        return;
      }
    }
  }

  function release(): void {
    active--;
    vacancy.notify();
    arrival.notify();
  }

  async function startAll(): Promise<void> {
    for await (const stream of streams) {
      await vacancy.until(hasVacancy);
      if (stopped) {
        return;
      }
      active++;
      drain(stream).catch(fail).finally(release);
    }
  }

  startAll()
    .catch(fail)
    .finally(() => {
      allStarted = true;
      arrival.notify();
    });

  const hasNews = (): boolean => ready.length > 0 || hasEnded();
  try {
    do {
      await arrival.until(hasNews);
      const batch = ready.flat();
      [ready, waiting] = [[], 0];
      room.notify();
      if (batch.length > 0) {
        yield batch;
      }
    } while (ready.length > 0 || !hasEnded());
    if (errors.length > 0) {
      throw errors[0];
    }
  } finally {
    stopped = true;
    room.notify();
    vacancy.notify();
  }
}

/** Reads a stream ahead of its consumer, by about `buffer` values. */
export function readAhead<T>(
  stream: AsyncIterable<T[]>,
  buffer: number,
): AsyncGenerator<T[]> {
  return mergeConcurrently([stream], { concurrency: 1, buffer });
}
