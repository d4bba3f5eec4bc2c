import { HttpError } from '../HttpError';
import type { Call } from '../messages';
import type { CompiledPaging } from './compilePaging';
import type { ReadPage } from './Paging';

function isNotFound(error: unknown): boolean {
  return error instanceof HttpError && error.status === 404;
}

/**
 * Whether the page after `last` failed only because the list has ended: the API
 * promised no such page, and answers 404 for it and for the one after it.
 */
export async function isPastEnd(
  error: unknown,
  {
    paging,
    last,
    read,
  }: {
    paging: CompiledPaging;
    last: ReadPage;
    read(call: Call): Promise<ReadPage>;
  },
): Promise<boolean> {
  const { config } = paging;
  const isUnpromised =
    (config.type === 'page' || config.type === 'offset') &&
    !config.more &&
    !config.total;
  if (!isUnpromised || !isNotFound(error)) {
    return false;
  }
  const beyond = await paging.next(
    {
      ...last,
      index: last.index + 1,
      received: last.received + last.records.length,
    },
    undefined,
  );
  return beyond ? read(beyond.call).then(() => false, isNotFound) : false;
}
