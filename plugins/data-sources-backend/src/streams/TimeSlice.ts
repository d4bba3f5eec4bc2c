import { setImmediate } from 'node:timers/promises';

const TIME_SLICE_MS = 10;

/**
 * Awaiting promises that are already settled never lets other plugins run, so
 * long work has to give way to the event loop.
 */
export class TimeSlice {
  #start = performance.now();

  get isOver(): boolean {
    return performance.now() - this.#start > TIME_SLICE_MS;
  }

  async giveWay(): Promise<void> {
    await setImmediate();
    this.#start = performance.now();
  }
}
