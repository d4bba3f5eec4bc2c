import type { Knex } from 'knex';
import { setImmediate } from 'node:timers/promises';

/** Rows for one statement: within SQLite's limits, and a few milliseconds. */
export const BATCH_SIZE = 1000;

export function toIsoTime(ms: number): string;
export function toIsoTime(ms: number | null): string | undefined;
export function toIsoTime(ms: number | null): string | undefined {
  return ms === null ? undefined : new Date(ms).toISOString();
}

export async function countRows(query: Knex.QueryBuilder): Promise<number> {
  const [{ count }] = await query.count({ count: '*' });
  return Number(count);
}

/**
 * Reads rows in pages by their key. SQLite's driver is synchronous, so this
 * gives way to the event loop between pages.
 */
export async function* scanByKey<TRow extends { key: string }>(
  readPage: (after: string) => PromiseLike<TRow[]>,
): AsyncGenerator<TRow[]> {
  let rows = await readPage('');
  while (rows.length > 0) {
    yield rows;
    await setImmediate();
    rows = await readPage(rows[rows.length - 1].key);
  }
}

/** Narrows a query to the page after a key. */
export function pageAfter(
  key: string,
  size = BATCH_SIZE,
): (query: Knex.QueryBuilder) => void {
  return query => {
    query.where('key', '>', key).orderBy('key').limit(size);
  };
}
