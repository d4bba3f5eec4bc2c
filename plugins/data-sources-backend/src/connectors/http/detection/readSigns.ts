import type { Answer } from '../messages';
import type { ReadPage } from '../paging/Paging';
import { type Field, fieldsOf } from './fieldsOf';

const WORDS = {
  total:
    /^(total|totalcount|totalresults|totalitems|totalrecords|totalelements|totalsize|totalmatching|totalentries|odatacount)$/,
  pages: /^(totalpages|pagecount|lastpage|pages)$/,
  offset: /^(offset|startat|start|skip)$/,
  page: /^(page|pageindex|pagenumber|currentpage)$/,
  more: /^(more|hasmore|hasnext|hasnextpage|moreavailable|hasmoreresults|istruncated)$/,
  last: /^(islast|islastpage|last|done)$/,
};

const TOTAL_HEADERS = ['x-total-count', 'x-total', 'total-count', 'x-wp-total'];

/** The header that counts the records of a list which has no links to go by. */
export function totalHeaderOf({ headers }: Answer): string | undefined {
  return headers.link
    ? undefined
    : TOTAL_HEADERS.find(name => /^\d+$/.test(headers[name]));
}

/** What the first page of a list shows of its paging. */
export interface Signs {
  fields: Field[];
  /** The API's count of all records, where that is more than this page has. */
  total?: string;
  /** Whether the API counts just the records of this page. */
  isCounted?: boolean;
  /** The expression for the API's own "there is more", and what it gives now. */
  more?: { expression: string; value: boolean };
  /** Whether it counts several pages, without saying which one this is. */
  hasPages?: boolean;
  /** The position that the answer says it is at. */
  offset?: Field;
  page?: Field;
}

export function readSigns({ answer, body, call, records }: ReadPage): Signs {
  const fields = fieldsOf(body);
  const find = (words: RegExp, pattern: RegExp): Field | undefined =>
    fields.find(
      ({ word, value }) =>
        words.test(word) && !Array.isArray(value) && pattern.test(`${value}`),
    );
  const [total, pages, offset, page] = [
    WORDS.total,
    WORDS.pages,
    WORDS.offset,
    WORDS.page,
  ].map(words => find(words, /^\d+$/));
  const [more, last] = [WORDS.more, WORDS.last].map(words =>
    find(words, /^(true|false)$/),
  );

  const signs: Signs = {
    fields,
    offset,
    page,
    isCounted: total && Number(total.value) === records.length,
  };
  if (total && Number(total.value) > records.length) {
    signs.total = total.expression;
  }
  const header = totalHeaderOf(answer);
  if (!total && header && Number(answer.headers[header]) > records.length) {
    signs.total = `$headers.\`${header}\``;
  }
  // Beside a position, or where it was asked for, `count` is a page's size.
  const count = fields.find(({ expression }) =>
    /^(meta\.)?count$/.test(expression),
  );
  const isSize =
    offset ||
    page ||
    more ||
    last ||
    call.url.searchParams.has('count') ||
    call.body;
  if (!total && count && !isSize && Number(count.value) > records.length) {
    signs.total ??= count.expression;
  }
  if (more) {
    signs.more = {
      expression: more.expression,
      value: `${more.value}` === 'true',
    };
  } else if (last) {
    const isText = typeof last.value === 'string';
    signs.more = {
      expression: isText
        ? `${last.expression} = "false"`
        : `$not(${last.expression})`,
      value: `${last.value}` === 'false',
    };
  } else if (pages && page) {
    const fromZero = Number(page.value) === 0 ? ' + 1' : '';
    signs.more = {
      expression: `$number(${page.expression})${fromZero} < $number(${pages.expression})`,
      value: Math.max(Number(page.value), 1) < Number(pages.value),
    };
  } else if (pages) {
    signs.hasPages = pages.word !== 'pages' && Number(pages.value) > 1;
  }
  return signs;
}
