import { IncompleteReadError } from '@tributary/plugin-data-sources-node';
import { hash } from 'node:crypto';
import { type Call, keyOf } from './messages';
import type { ReadPage } from './paging/Paging';

const DAY_MS = 86_400_000;

function digest(text: string): string {
  return hash('sha256', text, 'base64');
}

function fingerprintOf({ records }: ReadPage): string {
  return digest(JSON.stringify([records.length, records[0], records.at(-1)]));
}

/** Watches the pages of one list for signs that they are not the whole of it. */
export class ListAudit {
  readonly #calls = new Set<string>();
  readonly #pages = new Set<string>();
  readonly #totals = new Set<number>();
  #largestPage = 0;

  constructor(private readonly maxPages: number) {}

  /** Call this before a page is used. */
  addPage(page: ReadPage): void {
    const fingerprint = fingerprintOf(page);
    if (page.records.length > 0 && this.#pages.has(fingerprint)) {
      throw new IncompleteReadError(
        `Page ${page.index + 1} repeats an earlier one, so the end of the list is unknown. Check the parameter names in pagination, or give it a total or more`,
      );
    }
    this.#pages.add(fingerprint);
    this.#calls.add(digest(keyOf(page.call)));
    this.#largestPage = Math.max(this.#largestPage, page.records.length);
  }

  addTotal(total: number | undefined): void {
    if (total !== undefined) {
      this.#totals.add(total);
    }
  }

  checkNext(page: ReadPage, next: Call): void {
    if (this.#calls.has(digest(keyOf(next)))) {
      throw new IncompleteReadError(
        `Page ${page.index + 1} leads to a page or cursor that was read already. Check pagination`,
      );
    }
    if (page.index + 1 >= this.maxPages) {
      throw new IncompleteReadError(
        `The list goes on after ${this.maxPages} pages. Raise pagination.maxPages or the page size`,
      );
    }
  }

  checkEnd({ received }: ReadPage): void {
    const [total, changed] = this.#totals;
    if (changed !== undefined) {
      throw new IncompleteReadError(
        `The total changed from ${total} to ${changed} during the read`,
      );
    }
    if (total !== undefined && total !== received) {
      throw new IncompleteReadError(
        `The API counts ${total} records, but gave ${received}. If it caps its lists, narrow the request`,
      );
    }
  }

  isShort({ records }: ReadPage): boolean {
    return records.length < this.#largestPage;
  }

  /**
   * Whether the last page may be full, so that the list can grow while that
   * page, and so its ETag, stays the same. Of one page that is not known to be
   * paged, only the size that was asked for, or a round size, can be suspected,
   * and any other is looked at once a day.
   */
  mayBeFull(
    { records: { length }, call, answer }: ReadPage,
    isPaged: boolean,
  ): boolean {
    if (isPaged) {
      return length > 0 && length === this.#largestPage;
    }
    const isAskedFor = [...call.url.searchParams.values()].includes(
      `${length}`,
    );
    const isRound = length >= 10 && (length % 5 === 0 || length % 16 === 0);
    const isDue = (answer.replayed?.ageMs ?? 0) > DAY_MS;
    return length > 0 && (isAskedFor || isRound || isDue);
  }
}
