import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { shorten } from './shorten';

const TELLING_FIELDS = ['id', 'name', 'key', 'title', 'slug', 'uuid'];

/** Helps a person find an item again, without quoting all of it. */
export function describeItem(item: JsonValue | undefined): string {
  if (Array.isArray(item)) {
    return `a list of ${item.length}`;
  }
  if (!isJsonObject(item)) {
    return `the value ${shorten(String(JSON.stringify(item)))}`;
  }
  const field = TELLING_FIELDS.find(key =>
    ['string', 'number'].includes(typeof item[key]),
  );
  return field
    ? `the item with ${field} ${shorten(JSON.stringify(item[field]))}`
    : `an item with the fields ${shorten(Object.keys(item).join(', ') || '(none)')}`;
}
