import type { EndpointParameter } from '@tributary/plugin-data-sources-common';
import { fieldsOf, wordOf } from '../../connectors';
import type { Operation } from '../Operation';
import type { Response } from './readResponse';

/** The names of paging parameters, in lower case and with only their letters. */
export const PAGING_WORDS = {
  size: /^(perpage|pagesize|pagelimit|limit|maxresults|maxitems|size|count|top|pagelen|take|rows)$/,
  page: /^(page|pagenumber|pagenum|pageno|pageindex|currentpage)$/,
  offset: /^(offset|pageoffset|skip|startat)$/,
  cursor:
    /^((page|next|start)?cursor|(next|page|nextpage|continuation|pagination|skip)token|continue|marker|after|pageafter|startingafter)$/,
};

const NEXT_URL = /^(odata)?next(page)?(link|url|uri)$/;
const NEXT_CURSOR =
  /^(next(page)?(cursor|token|marker)|endcursor|continuationtoken|continue|cursor|after)$/;

/** How a list goes on, by the names of its parameters and its answer's fields. */
export function implyPaging(
  parameters: EndpointParameter[],
  response: Response,
): Operation['pagination'] {
  if (!response.isList) {
    return undefined;
  }
  if (response.hasLinkHeader) {
    return { type: 'link' };
  }
  const fields = fieldsOf(response.envelope);
  const field = (words: RegExp): string | undefined =>
    fields.find(({ word }) => words.test(word))?.expression;
  const parameter = (words: RegExp, type?: string): string | undefined =>
    parameters.find(
      one =>
        one.in === 'query' &&
        words.test(wordOf(one.name)) &&
        (!type || one.type === type),
    )?.name;

  const nextUrl = field(NEXT_URL);
  if (nextUrl) {
    return { type: 'nextUrl', next: nextUrl };
  }
  const cursor = parameter(PAGING_WORDS.cursor);
  const next =
    cursor === 'starting_after' ? '$records[-1].id' : field(NEXT_CURSOR);
  if (cursor && next) {
    return { type: 'cursor', param: cursor, next };
  }
  const page = parameter(PAGING_WORDS.page);
  if (page) {
    return { type: 'page', param: page };
  }
  // Alone, `start` is as likely to be a time.
  const offset =
    parameter(PAGING_WORDS.offset) ??
    (parameter(PAGING_WORDS.size) && !parameter(/^end$/)
      ? parameter(/^start$/, 'integer')
      : undefined);
  return offset ? { type: 'offset', param: offset } : undefined;
}
