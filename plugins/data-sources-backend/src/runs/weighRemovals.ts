import type { Fingerprint } from '../datastore';
import type { Reading } from '../pipeline';

const DEFAULT_MAX_PERCENT = 25;
/** So few removals are never held, unless they are all that there is. */
const ALWAYS_ALLOWED = 10;

/** Sorts what a run proved gone into what goes now and what needs approval. */
export function weighRemovals(options: {
  gone: Fingerprint[];
  storedCount: number;
  maxRemovalPercent?: number;
  reading: Pick<Reading, 'isRemovalSettled'>;
}): { remove: string[]; hold: string[] } {
  const { gone, storedCount, reading } = options;
  const { maxRemovalPercent = DEFAULT_MAX_PERCENT } = options;
  const { settled = [], open = [] } = Object.groupBy(gone, object =>
    reading.isRemovalSettled(object) ? 'settled' : 'open',
  );

  const outOf = storedCount - settled.length;
  const isDrastic =
    open.length === outOf ||
    (open.length > ALWAYS_ALLOWED &&
      open.length * 100 > outOf * maxRemovalPercent);
  const keysOf = (objects: Fingerprint[]): string[] => objects.map(o => o.key);
  return isDrastic
    ? { remove: keysOf(settled), hold: keysOf(open) }
    : { remove: keysOf(gone), hold: [] };
}
