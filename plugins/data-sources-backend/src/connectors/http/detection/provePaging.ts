import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { IncompleteReadError } from '@tributary/plugin-data-sources-node';
import { HttpError } from '../HttpError';
import type { Call } from '../messages';
import type { CompiledPaging } from '../paging/compilePaging';
import type { ReadPage } from '../paging/Paging';

/** The ways in which an API says that it does not know a parameter. */
export const REFUSALS = [400, 404, 422];

/** By ids where there are any, since other fields may differ on each request. */
function contentOf({ records }: ReadPage): string {
  return JSON.stringify(
    records.map(record => (isJsonObject(record) && record.id) || record),
  );
}

/**
 * Picks the first guess that leads to a true second page. A link needs no
 * proof: it is the API's own word.
 *
 * @throws IncompleteReadError when there were guesses, and all were wrong
 */
export async function provePaging(
  guesses: CompiledPaging[],
  first: ReadPage,
  read: (call: Call) => Promise<ReadPage>,
): Promise<{ paging: CompiledPaging; second?: ReadPage } | undefined> {
  for (const paging of guesses) {
    if (paging.config.type === 'link' || paging.config.type === 'nextUrl') {
      return { paging };
    }
    try {
      const total = await paging.totalOf(first);
      const next = await paging.next(first, total);
      const second = next && (await read(next.call));
      const isTrue = second?.records.length
        ? contentOf(second) !== contentOf(first)
        : total === undefined && paging.config.type === 'cursor';
      if (second && isTrue) {
        return { paging, second };
      }
    } catch (error) {
      const isRefused =
        error instanceof HttpError && REFUSALS.includes(error.status);
      if (!isRefused && !(error instanceof IncompleteReadError)) {
        throw error;
      }
    }
  }
  if (guesses.length > 0) {
    throw new IncompleteReadError(
      'The answer shows that there is more, but no way to the next page was found. Set pagination, or set it to none if this is all',
    );
  }
  return undefined;
}
