import type { Page } from '@tributary/plugin-data-sources-node';
import { setImmediate } from 'node:timers/promises';
import type { Redactor } from './Redactor';

const RECORDS_PER_TURN = 2000;

/** Passes on a reader's pages and errors, without the secrets that they echo. */
export async function* redactPages(
  pages: AsyncIterable<Page>,
  redactor: Redactor,
): AsyncGenerator<Page> {
  try {
    for await (const page of pages) {
      if (redactor.isEmpty) {
        yield page;
        continue;
      }
      const records = [];
      for (const record of page.records) {
        if (records.push(redactor.json(record)) % RECORDS_PER_TURN === 0) {
          await setImmediate();
        }
      }
      const { toAnswer } = page;
      yield {
        ...page,
        records,
        toAnswer: toAnswer && (all => redactor.json(toAnswer(all))),
      };
    }
  } catch (error) {
    throw redactor.error(error);
  }
}
