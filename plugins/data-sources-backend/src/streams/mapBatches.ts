import { setImmediate } from 'node:timers/promises';

const TIME_SLICE_MS = 10;
const BATCH_SIZE = 1000;

/**
 * Maps each value of a stream of batches, dropping those that map to nothing.
 * Awaiting promises that are already settled never lets other plugins run, so
 * this also gives way to the event loop.
 */
export async function* mapBatches<TIn, TOut>(
  batches: AsyncIterable<TIn[]>,
  map: (value: TIn) => Promise<TOut | undefined> | TOut | undefined,
): AsyncGenerator<TOut[]> {
  let sliceStart = performance.now();
  for await (const batch of batches) {
    for (const chunk of chunksOf(batch, BATCH_SIZE)) {
      const results: TOut[] = [];
      for (const value of chunk) {
        const result = await map(value);
        if (result !== undefined) {
          results.push(result);
        }
        if (performance.now() - sliceStart > TIME_SLICE_MS) {
          await setImmediate();
          sliceStart = performance.now();
        }
      }
      yield results;
    }
  }
}

/** Consumes a stream of batches, giving way as {@link mapBatches} does. */
export async function forEachInBatches<T>(
  batches: AsyncIterable<T[]>,
  visit: (value: T) => Promise<void> | void,
): Promise<void> {
  const visits = mapBatches(batches, visit);
  while (!(await visits.next()).done) {
    // Each step has visited one batch.
  }
}

/** Splits a list into lists of at most `size`. */
export function* chunksOf<T>(list: T[], size: number): Generator<T[]> {
  for (let start = 0; start < list.length; start += size) {
    yield list.slice(start, start + size);
  }
}
