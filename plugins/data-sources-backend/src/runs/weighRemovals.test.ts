import { weighRemovals } from './weighRemovals';

describe('weighRemovals', () => {
  it.each([
    { open: 10, settled: 0, storedCount: 11, held: 0 },
    { open: 11, settled: 0, storedCount: 44, held: 0 },
    { open: 11, settled: 0, storedCount: 43, held: 11 },
    { open: 1, settled: 0, storedCount: 1, held: 1 },
    { open: 0, settled: 50, storedCount: 50, held: 0 },
    { open: 20, settled: 50, storedCount: 100, held: 20 },
  ])('%j', ({ open, settled, storedCount, held }) => {
    const gone = Array.from({ length: open + settled }, (_, index) => ({
      key: String(index),
      hash: '',
      origin: index < open ? 'open' : 'settled',
    }));
    const reading = { isRemovalSettled: ({ origin }) => origin === 'settled' };

    const { hold, remove } = weighRemovals({ gone, storedCount, reading });

    expect([hold.length, remove.length]).toEqual([held, gone.length - held]);
  });
});
