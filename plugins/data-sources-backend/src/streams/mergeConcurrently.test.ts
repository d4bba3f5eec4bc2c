import fc from 'fast-check';
import { setImmediate } from 'node:timers/promises';
import { mergeConcurrently, readAhead } from './mergeConcurrently';

describe('mergeConcurrently', () => {
  it('gives every value once, from no more streams at a time than allowed', async () => {
    const lists = fc.array(fc.array(fc.array(fc.nat())));
    const size = fc.integer({ min: 1, max: 4 });
    await fc.assert(
      fc.asyncProperty(
        lists,
        size,
        size,
        async (streams, concurrency, buffer) => {
          let active = 0;
          async function* stream(batches: number[][]) {
            expect(++active).toBeLessThanOrEqual(concurrency);
            for (const batch of batches) {
              if (batch.length % 2) await setImmediate();
              yield batch;
            }
            active--;
          }
          const merged = mergeConcurrently(streams.map(stream), {
            concurrency,
            buffer,
          });

          expect((await Array.fromAsync(merged)).flat().sort()).toEqual(
            streams.flat(2).sort(),
          );
        },
      ),
      { seed: 1 },
    );
  });

  it('pauses a stream that nobody reads, and closes it when the reader leaves', async () => {
    let [made, closed] = [0, false];
    async function* endless() {
      try {
        for (;;) yield [made++];
      } finally {
        closed = true;
      }
    }
    const ahead = readAhead(endless(), 5);

    await ahead.next();
    await setImmediate();
    expect(made).toBeLessThanOrEqual(10);

    await ahead.return(undefined);
    await setImmediate();
    expect(closed).toBe(true);
  });

  it('gives what arrived before an error, and then the error', async () => {
    async function* failing() {
      yield [1];
      throw new Error('broken');
    }
    const ahead = readAhead(failing(), 5);

    expect((await ahead.next()).value).toEqual([1]);
    await expect(ahead.next()).rejects.toThrow('broken');
  });
});
