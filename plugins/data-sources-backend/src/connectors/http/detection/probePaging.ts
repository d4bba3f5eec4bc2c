import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { HttpError } from '../HttpError';
import type { Call } from '../messages';
import type { CompiledPaging } from '../paging/compilePaging';
import type { ReadPage } from '../paging/Paging';
import { REFUSALS } from './provePaging';

/**
 * Tries what a spec implies on a list that shows no sign of more. Unlike in
 * `provePaging`, finding nothing is an answer: an empty second page, or an API
 * that ignores the parameter, means that the first page is the whole list.
 */
export async function probePaging(
  guesses: CompiledPaging[],
  { first, id = 'id' }: { first: ReadPage; id?: string },
  read: (call: Call) => Promise<ReadPage>,
): Promise<{ paging: CompiledPaging; second: ReadPage } | undefined> {
  // By ids where there are any, since order and other fields may vary.
  const identify = (record: JsonValue): string =>
    JSON.stringify((isJsonObject(record) ? record[id] : undefined) ?? record);
  const seen = new Set(guesses.length > 0 ? first.records.map(identify) : []);

  for (const paging of guesses) {
    try {
      const next = await paging.next(first, undefined);
      const second = next && (await read(next.call));
      const isRepeat =
        second?.records.length &&
        second.records.every(record => seen.has(identify(record)));
      if (second && !isRepeat) {
        return { paging, second };
      }
    } catch (error) {
      if (!(error instanceof HttpError && REFUSALS.includes(error.status))) {
        throw error;
      }
    }
  }
  return undefined;
}
