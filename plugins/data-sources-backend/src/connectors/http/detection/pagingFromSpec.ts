import type { KnownPagination } from '../paging/compilePaging';
import { paginationSchema } from '../paging/paginationSchema';
import type { ReadPage } from '../paging/Paging';
import { readSigns } from './readSigns';

/** Whether a first page that shows no sign of more also shows none of an end. */
export function leavesEndOpen(page: ReadPage): boolean {
  const { more, isCounted } = readSigns(page);
  return (
    page.records.length > 0 && !more && !isCounted && !page.answer.headers.link
  );
}

/** The ways to try in which a spec says that a list goes on. */
export function pagingFromSpec(
  implied: unknown,
  page: ReadPage,
): KnownPagination[] {
  const config = paginationSchema.safeParse(implied).data;
  // A link that is there has been found, and one that is not is the end.
  if (!config || !('param' in config)) {
    return [];
  }
  const { more, total } = readSigns(page);
  const guess = {
    ...config,
    ...(more && { more: more.expression }),
    ...(total && { total }),
  };
  const asked = page.call.url.searchParams.get(guess.param);
  if (guess.type !== 'page') {
    return asked && asked !== '0' ? [] : [guess];
  }
  // Counting from 0 goes first, whatever the spec says: where that is wrong it
  // repeats the first page, while the other way round would skip a page.
  const firsts = asked === null ? [0, 1] : [Number(asked)];
  return firsts.filter(Number.isInteger).map(first => ({ ...guess, first }));
}
