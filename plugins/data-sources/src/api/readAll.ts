import type { ReadPage } from './usePagedQuery';

/** Reads a list to its end. */
export async function readAll<T>(read: ReadPage<T>): Promise<T[]> {
  const items: T[] = [];
  let cursor: string | undefined;
  do {
    const page = await read({ cursor, limit: 1000 });
    items.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return items;
}
