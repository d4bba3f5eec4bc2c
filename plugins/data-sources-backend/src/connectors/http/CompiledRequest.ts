import type {
  Compiler,
  Expression,
  Page,
  ReadContext,
  Reader,
} from '@tributary/plugin-data-sources-node';
import { compileAnswerReader } from './compileAnswerReader';
import { compileCall } from './compileCall';
import { SpecHints } from './detection/SpecHints';
import type { HttpConnection } from './HttpConnection';
import { HttpError } from './HttpError';
import type { HttpRequest } from './httpRequest';
import { ListReader } from './ListReader';
import {
  type CompiledPaging,
  compilePaging,
  type KnownPagination,
} from './paging/compilePaging';

/** An HTTP request of a step, ready to be made for any number of items. */
export class CompiledRequest implements Reader<HttpConnection> {
  readonly readAnswer: ReturnType<typeof compileAnswerReader>;
  /** Absent when it is to be detected. */
  readonly records?: Expression;
  /** Absent when it is to be detected. */
  readonly paging?: CompiledPaging;
  /** A 304 has no fresh headers for an expression to read. */
  readonly isCacheable: boolean;

  readonly #firstCall: ReturnType<typeof compileCall>;
  readonly #compiler: Compiler;
  readonly #expressions = new Map<string, Expression>();
  readonly #pagings = new Map<string, CompiledPaging>();
  readonly #hints = new WeakMap<HttpConnection, SpecHints>();

  constructor(
    readonly request: HttpRequest,
    compiler: Compiler,
  ) {
    const { records, error, pagination = { type: 'auto' } } = request;
    this.#compiler = compiler;
    this.#firstCall = compileCall(request, compiler);
    this.readAnswer = compileAnswerReader(request, compiler);
    this.records = records === undefined ? undefined : this.recordsAt(records);
    this.paging =
      pagination.type === 'auto' ? undefined : this.pagingOf(pagination);
    this.isCacheable =
      request.method !== 'POST' &&
      !JSON.stringify([records, error, pagination]).includes('$headers');
    if (
      'in' in pagination &&
      pagination.in === 'body' &&
      request.method !== 'POST'
    ) {
      compiler.at('pagination', 'in').refuse('body needs `method: POST`');
    }
  }

  async *read(
    connection: HttpConnection,
    context: ReadContext,
  ): AsyncGenerator<Page> {
    const rendered = await this.#firstCall(context.scope, connection.baseUrl);
    const call = this.paging?.first?.(rendered) ?? rendered;
    let hasStarted = false;
    try {
      for await (const page of new ListReader(this, connection, context).pages(
        call,
      )) {
        hasStarted = true;
        yield page;
      }
    } catch (error) {
      // A 410 says that the cursor has expired. Records that then come again
      // count once, except in the one list that `enrich` adds.
      const isGone = error instanceof HttpError && error.status === 410;
      if (!isGone || !hasStarted || context.step === 'enrich') {
        throw error;
      }
      yield* new ListReader(this, connection, context).pages(call);
    }
  }

  // Chained calls detect the same things again and again, and compile them once.

  recordsAt(source: string): Expression {
    const compiled =
      this.#expressions.get(source) ??
      this.#compiler.at('records').withVariables('headers').expression(source);
    this.#expressions.set(source, compiled);
    return compiled;
  }

  hintsOf(connection: HttpConnection): SpecHints {
    const hints = this.#hints.get(connection) ?? new SpecHints(connection);
    this.#hints.set(connection, hints);
    return hints;
  }

  pagingOf(config: KnownPagination): CompiledPaging {
    const key = JSON.stringify(config);
    const compiled =
      this.#pagings.get(key) ??
      compilePaging(config, this.#compiler.at('pagination'));
    this.#pagings.set(key, compiled);
    return compiled;
  }
}
