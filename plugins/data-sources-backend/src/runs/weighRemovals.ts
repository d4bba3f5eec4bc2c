import type { Fingerprint } from '../datastore';
import type { Reading } from '../pipeline';

const DEFAULT_MAX_PERCENT = 25;
/** So few removals are never held, unless they are all that there is. */
const ALWAYS_ALLOWED = 10;

/** Sorts what a run proved gone into what goes now and what needs approval. */
export async function weighRemovals(options: {
  gone: Fingerprint[];
  stored: Iterable<Fingerprint>;
  maxRemovalPercent?: number;
  reading: Pick<Reading, 'findSettled' | 'groupOf'>;
}): Promise<{ remove: string[]; hold: string[] }> {
  const { gone, reading, maxRemovalPercent = DEFAULT_MAX_PERCENT } = options;
  if (gone.length === 0) {
    return { remove: [], hold: [] };
  }
  const settled = new Set(await reading.findSettled(gone));
  const open = gone.filter(object => !settled.has(object));
  const atStake = [...options.stored].filter(object => !settled.has(object));

  const isDrastic = (count: number, outOf: number): boolean =>
    count === outOf ||
    (count > ALWAYS_ALLOWED && count * 100 > outOf * maxRemovalPercent);
  const groupOf = (object: Fingerprint): string =>
    reading.groupOf?.(object) ?? '';
  const groups = Map.groupBy(atStake, groupOf);
  const held = isDrastic(open.length, atStake.length)
    ? open
    : [...Map.groupBy(open, groupOf)].flatMap(([group, objects]) =>
        isDrastic(objects.length, groups.get(group)?.length ?? 0)
          ? objects
          : [],
      );

  const hold = new Set(held.map(({ key }) => key));
  return {
    remove: gone.map(({ key }) => key).filter(key => !hold.has(key)),
    hold: [...hold],
  };
}
