import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { shorten } from '../../expressions';
import { EntityError } from './EntityError';

/**
 * Refuses what passes the catalog's validation but breaks its search index.
 * The catalog would take such an entity, and never show it.
 */
export function checkIndexable(entity: JsonValue | undefined): void {
  const spellings = new Map<string, string>();

  function visit(value: JsonValue | undefined, path: string): void {
    if (Array.isArray(value)) {
      value.forEach(element => visit(element, path));
    } else if (isJsonObject(value)) {
      for (const [key, inner] of Object.entries(value)) {
        visit(inner, path ? `${path}.${key}` : key);
      }
    } else {
      if (path.includes('\0') || String(value).includes('\0')) {
        throw new EntityError(
          `${shorten(path)} has a NUL character, which the catalog cannot store. Take it out with $replace()`,
        );
      }
      const other = spellings.get(path.toLowerCase()) ?? path;
      if (other !== path) {
        throw new EntityError(
          `${shorten(other)} and ${shorten(path)} differ only in case, which the catalog refuses. Leave one out`,
        );
      }
      spellings.set(path.toLowerCase(), path);
    }
  }

  visit(entity, '');
}
