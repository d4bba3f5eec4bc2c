import type { JsonValue } from '@backstage/types';

/** The keys that a value matches on: as strings, any element of a list, and never null. */
export function keysOf(value: JsonValue | undefined): string[] {
  const keys = [value]
    .flat(2)
    .filter(key => key !== undefined && typeof key !== 'object');
  return [...new Set(keys.map(String))];
}
