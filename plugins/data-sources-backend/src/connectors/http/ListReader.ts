import {
  IncompleteReadError,
  type Page,
  type ReadContext,
} from '@tributary/plugin-data-sources-node';
import { limits } from '../../limits';
import type { CompiledRequest } from './CompiledRequest';
import { guessPaging } from './detection/guessPaging';
import { leavesEndOpen } from './detection/pagingFromSpec';
import { probePaging } from './detection/probePaging';
import { provePaging } from './detection/provePaging';
import type { HttpConnection } from './HttpConnection';
import { HttpError } from './HttpError';
import { ListAudit } from './ListAudit';
import type { Call } from './messages';
import { PageReader } from './PageReader';
import type { CompiledPaging } from './paging/compilePaging';
import { isPastEnd } from './paging/isPastEnd';
import type { ReadPage } from './paging/Paging';
import { Prefetcher } from './Prefetcher';

interface Following {
  page: ReadPage;
  positional: boolean;
}

/** Reads one list to its end, or says why that cannot be known. */
export class ListReader {
  readonly #reader: PageReader;
  readonly #prefetcher: Prefetcher;
  readonly #audit: ListAudit;
  #paging?: CompiledPaging;

  constructor(
    private readonly compiled: CompiledRequest,
    private readonly connection: HttpConnection,
    private readonly context: ReadContext,
  ) {
    const { isCacheable, paging, request } = compiled;
    const cache = isCacheable ? context.cache : undefined;
    this.#paging = paging;
    this.#reader = new PageReader(compiled, context);
    this.#audit = new ListAudit(
      request.pagination?.maxPages ?? limits.pagesPerList,
    );
    this.#prefetcher = new Prefetcher({
      send: (call, signal) =>
        connection.send(call, { ...context, cache, signal }, compiled),
      signal: context.signal,
      concurrency: context.isDryRun ? 0 : connection.concurrency,
    });
  }

  async *pages(call: Call): AsyncGenerator<Page> {
    const first = await this.#readFirst(call);
    const toAnswer = first && this.#reader.answerOf(first);
    let current = first && { page: first, positional: false };
    try {
      while (current) {
        // Under way while the steps work on this page, and awaited after.
        const following = this.#follow(current.page);
        following.catch(() => {});
        yield {
          records: current.page.records,
          positional: current.positional,
          toAnswer,
        };
        current = await following;
      }
    } finally {
      this.#prefetcher.close();
    }
  }

  /** Gives nothing for "no answer". */
  async #readFirst(call: Call): Promise<ReadPage | undefined> {
    try {
      const page = await this.#read(call);
      this.#audit.addPage(page);
      return page.answer.status === 204 ? undefined : page;
    } catch (error) {
      const { ignoreStatuses = [] } = this.compiled.request;
      if (error instanceof HttpError && ignoreStatuses.includes(error.status)) {
        return undefined;
      }
      throw error;
    }
  }

  async #read(call: Call, previous?: ReadPage): Promise<ReadPage> {
    try {
      return await this.#reader.read(
        call,
        await this.#prefetcher.take(call),
        previous,
      );
    } catch (error) {
      // A cached page may hold a cursor that has expired since.
      previous?.answer.replayed?.forget();
      throw error;
    }
  }

  async #follow(page: ReadPage): Promise<Following | undefined> {
    const second = this.#paging ? undefined : await this.#detectPaging(page);
    const total = await this.#paging?.totalOf(page);
    this.#audit.addTotal(total);
    const next = await this.#paging?.next(page, total);
    if (!next) {
      return this.#end(page);
    }

    this.#audit.checkNext(page, next.call);
    if (!second) {
      this.#prefetcher.expect(next, page.answer.body.length);
    }
    const following = second ?? (await this.#readNext(next.call, page));
    if (!following) {
      return this.#end(page);
    }
    this.#audit.addPage(following);
    return { page: following, positional: next.positional };
  }

  /** Gives nothing when a 404 is how the API says that its list has ended. */
  async #readNext(call: Call, page: ReadPage): Promise<ReadPage | undefined> {
    const read = (next: Call): Promise<ReadPage> => this.#read(next, page);
    try {
      return await read(call);
    } catch (error) {
      const mayHaveEnded = !this.compiled.paging || this.#audit.isShort(page);
      if (
        this.#paging &&
        mayHaveEnded &&
        (await isPastEnd(error, { paging: this.#paging, last: page, read }))
      ) {
        return undefined;
      }
      throw error;
    }
  }

  /** Sets the paging if there is any, and gives the page that proved it. */
  async #detectPaging(first: ReadPage): Promise<ReadPage | undefined> {
    const shown = this.#guess(first);
    const isOpen =
      shown.length === 0 && this.#reader.hasList(first) && leavesEndOpen(first);
    const needsSpec = isOpen || shown.some(guess => 'param' in guess);
    const hints = needsSpec
      ? await this.compiled
          .hintsOf(this.connection)
          .of(first, this.context.signal)
          .catch(error => {
            // What the answer shows can be proved without a spec.
            if (isOpen || !(error instanceof IncompleteReadError)) {
              throw error;
            }
          })
      : undefined;
    const guesses = [...shown, ...(hints?.guesses ?? [])].map(guess =>
      this.compiled.pagingOf(guess),
    );
    const read = (call: Call): Promise<ReadPage> => this.#read(call, first);
    const proof = isOpen
      ? await probePaging(guesses, { first, id: hints?.id }, read)
      : await provePaging(guesses, first, read);
    this.#paging = proof?.paging;
    if (proof) {
      if (isOpen) {
        hints?.learn(proof.paging.config);
      }
      this.context.observer.onDetected({ pagination: proof.paging.config });
    }
    return proof?.second;
  }

  #guess(first: ReadPage): ReturnType<typeof guessPaging> {
    return guessPaging(first, {
      mayBeOneThing: this.#reader.wantsBody,
      hasList: this.#reader.hasList(first),
    });
  }

  async #end(last: ReadPage): Promise<Following | undefined> {
    const config = this.#paging?.config;
    const endsByHeader =
      !config ||
      config.type === 'link' ||
      ('next' in config && config.next.startsWith('$headers'));
    const mayBeFull = this.#audit.mayBeFull(last, config !== undefined);
    if (last.answer.replayed && endsByHeader && mayBeFull) {
      // A 304 vouches for the body, and not for the lack of a link to more.
      last.answer.replayed.forget();
      return this.#follow({
        ...last,
        answer: await this.#prefetcher.take(last.call),
      });
    }

    // A mistyped `next` would otherwise pass for a list of one page.
    const isTrusted =
      !config ||
      'more' in config ||
      'total' in config ||
      config.type === 'none';
    if (last.index === 0 && !isTrusted && this.#guess(last).length > 0) {
      throw new IncompleteReadError(
        'The answer shows that there is more, but pagination finds no next page. Correct it, or leave it out to have it detected',
      );
    }
    this.#audit.checkEnd(last);
    return undefined;
  }
}
