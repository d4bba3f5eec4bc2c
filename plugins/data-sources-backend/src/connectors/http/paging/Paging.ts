import type { JsonValue } from '@backstage/types';
import type { Scope } from '@tributary/plugin-data-sources-node';
import type { Answer, Call } from '../messages';

/** A page that has been read, and how far into its list that is. */
export interface ReadPage {
  call: Call;
  answer: Answer;
  body: JsonValue | undefined;
  records: JsonValue[];
  /** For expressions on the body, with `$headers` and `$records`. */
  scope: Scope;
  /** 0 for the first page. */
  index: number;
  /** The records of this page and those before. */
  received: number;
}

export interface NextPage {
  call: Call;
  /** Whether a deletion upstream can shift what this call gives. */
  positional: boolean;
  /** The calls that probably come after it, which can then be made early. */
  after?: Iterable<Call>;
}

/** One way in which an API splits a list into pages. */
export interface Paging {
  /** Adds what the first call needs. */
  first?(call: Call): Call;
  /**
   * Gives nothing at the end of the list.
   *
   * @throws IncompleteReadError when there is more, but no way to it
   */
  next(
    page: ReadPage,
    total: number | undefined,
  ): Promise<NextPage | undefined>;
}
