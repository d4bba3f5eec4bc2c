import type { JsonValue } from '@backstage/types';
import type {
  Expression,
  Page,
  ReadContext,
  Scope,
} from '@tributary/plugin-data-sources-node';
import { shorten } from '../../expressions';
import { errorIn, evidentErrorOf } from './compileAnswerReader';
import type { CompiledRequest } from './CompiledRequest';
import { detectRecords } from './detection/detectRecords';
import { type Answer, type Call, describeCall } from './messages';
import type { ReadPage } from './paging/Paging';
import { withField } from './paging/parameters';

/** Turns the answers of one list into pages, finding the records on the first. */
export class PageReader {
  /** An `enrich` without `records` wants the body, which need not hold a list. */
  readonly wantsBody: boolean;
  #records?: Expression;
  /** Where the detected records stand in an object body. */
  #path?: string[];

  constructor(
    private readonly request: CompiledRequest,
    private readonly context: ReadContext,
  ) {
    this.#records = request.records;
    this.wantsBody = context.step === 'enrich' && !request.records;
  }

  async read(
    call: Call,
    answer: Answer,
    previous?: ReadPage,
  ): Promise<ReadPage> {
    const scope = await this.request.readAnswer(
      call,
      answer,
      this.context.scope,
    );
    const body = scope.item;
    let records: JsonValue[] = [];
    try {
      records =
        body === undefined ? [] : await this.#select(call, scope, !previous);
    } finally {
      // What the API says is wrong tells more than that the records are missing.
      this.#checkForError(call, body, records);
    }
    return {
      call,
      answer,
      body,
      records,
      scope: { item: body, variables: { ...scope.variables, records } },
      index: previous ? previous.index + 1 : 0,
      received: (previous?.received ?? 0) + records.length,
    };
  }

  /** Whether there is a list that further pages could add to. */
  hasList({ body }: ReadPage): boolean {
    return Array.isArray(body) || this.#records !== undefined;
  }

  /** For `enrich`: the first body, with the records of all pages in its list. */
  answerOf({ body = null, records }: ReadPage): Page['toAnswer'] {
    if (!this.wantsBody || Array.isArray(body)) {
      return undefined;
    }
    return all =>
      this.#path && all.length > records.length
        ? withField(body, this.#path, all)
        : body;
  }

  async #select(
    call: Call,
    scope: Scope,
    isFirst: boolean,
  ): Promise<JsonValue[]> {
    const body = scope.item;
    if (this.#records) {
      return this.#records.select(scope);
    }
    if (Array.isArray(body)) {
      return body;
    }

    const { found, candidates } = detectRecords(body, call.url);
    if (found && isFirst) {
      const source = this.wantsBody
        ? found.expression.replace(/\.node$/, '')
        : found.expression;
      this.#path = found.path;
      this.#records = this.request.recordsAt(source);
      this.context.observer.onDetected({ records: source });
      return this.#records.select(scope);
    }
    if (this.wantsBody && isFirst) {
      return [];
    }
    const cure = candidates.length
      ? `one of ${shorten(candidates.join(', '), 300)}`
      : '`$` if the body is the one record';
    throw new Error(
      `${describeCall(call)} did not answer with one evident list. Set records to ${cure}`,
    );
  }

  #checkForError(
    call: Call,
    body: JsonValue | undefined,
    records: JsonValue[],
  ): void {
    const isUnchecked =
      !this.wantsBody && this.request.request.error === undefined;
    const error = isUnchecked && evidentErrorOf(body, records.length > 0);
    if (error) {
      throw errorIn(call, error);
    }
  }
}
