import { isJsonObject } from '@tributary/plugin-data-sources-common';
import type { KnownPagination } from '../paging/compilePaging';
import { linkOf } from '../paging/linkPaging';
import type { ReadPage } from '../paging/Paging';
import { type Field, wordOf } from './fieldsOf';
import { readSigns, type Signs } from './readSigns';

/** Headers that hold a cursor, and the parameter that takes it. */
export const CURSOR_HEADERS: Record<string, string> = {
  'x-ms-continuationtoken': 'continuationToken',
  'x-next-page': 'page',
  'x-next-cursor': 'cursor',
};

/** Fields that hold a cursor, and the parameters to try. `*` is the field's own name. */
const CURSOR_FIELDS: Array<[RegExp, string[]]> = [
  [/^nextcursor$/, ['cursor', 'start_cursor', 'after', 'page[cursor]', '*']],
  [/^nextpagetoken$/, ['*', 'pageToken', 'page_token']],
  [/^nextpagestart$/, ['start']],
  [/^nextpage$/, ['page', 'page[number]']],
  [/^nextoffset$/, ['offset', 'page[offset]']],
  [/^endcursor$/, ['after', 'cursor']],
  [
    /^(continue|continuationtoken|nexttoken|nextmarker)$/,
    ['*', 'token', 'marker'],
  ],
];

/** Names that mean a cursor only beside what is known to be a list. */
const VAGUE_FIELDS: [RegExp, string[]] = [
  /^(next|cursor|after)$/,
  ['cursor', 'after', 'page[cursor]', 'next', 'page'],
];

function isNextUrl({ path, value }: Field): boolean {
  return (
    typeof value === 'string' &&
    /^(https?:\/\/|\/|[\w/-]*\?)/.test(value) &&
    path.some(key =>
      /^(odata)?next(page|records)?(link|url|uri)?$/.test(wordOf(key)),
    )
  );
}

function cursorGuesses(
  page: ReadPage,
  { fields }: Signs,
  isList: boolean,
): KnownPagination[] {
  const inHeaders = Object.entries(CURSOR_HEADERS)
    .filter(([header]) => page.answer.headers[header])
    .map(([header, param]) => ({ param, next: `$headers.\`${header}\`` }));
  const inBody = [...CURSOR_FIELDS, ...(isList ? [VAGUE_FIELDS] : [])].flatMap(
    ([word, params]) =>
      fields
        .filter(field => word.test(field.word) && field.value)
        .filter(
          ({ value }) => typeof value === 'string' || typeof value === 'number',
        )
        .flatMap(({ path, expression }) =>
          params.map(param => ({
            param: param.replace('*', () => path[path.length - 1]),
            next: expression,
          })),
        ),
  );
  return [...inHeaders, ...inBody].map(guess => ({ type: 'cursor', ...guess }));
}

function positionGuesses({ offset, page }: Signs): KnownPagination[] {
  const nameOf = ({ path }: Field): string => path[path.length - 1];
  if (offset && Number(offset.value) === 0) {
    const params = [nameOf(offset), 'page[offset]'];
    return params.map(param => ({ type: 'offset', param }));
  }
  if (page) {
    const params = new Set([nameOf(page), 'page', 'p', 'page[number]']);
    const first = Number(page.value);
    return [...params].map(param => ({ type: 'page', param, first }));
  }
  return [
    { type: 'cursor', param: 'starting_after', next: '$records[-1].id' },
    { type: 'offset', param: 'offset' },
    ...(offset ? [] : [{ type: 'offset', param: 'start' } as const]),
    // Counting from 0 goes first: where that is wrong it repeats the first page
    // and is found out, while the other way round would skip a page.
    ...['page', 'page[number]'].flatMap(param =>
      [0, 1].map((first): KnownPagination => ({ type: 'page', param, first })),
    ),
  ];
}

/** A request with a body most likely takes its position there. */
function placed(guess: KnownPagination, { call }: ReadPage): KnownPagination[] {
  if (!('param' in guess) || !isJsonObject(call.body)) {
    return [guess];
  }
  const { query } = call.body;
  const variable =
    typeof query === 'string' && /\bafter\s*:\s*\$(\w+)/.exec(query);
  return variable
    ? [{ ...guess, in: 'body', param: `variables.${variable[1]}` }]
    : [{ ...guess, in: 'body' }, guess];
}

/**
 * The ways in which a list may go on from its first page, likeliest first. None
 * means that the page shows no sign of more.
 */
export function guessPaging(
  page: ReadPage,
  options: { mayBeOneThing: boolean; hasList: boolean },
): KnownPagination[] {
  const signs = readSigns(page);
  const { more, offset } = signs;
  // In an order or a report, a total alone is as likely to be a sum.
  const isOneThing =
    options.mayBeOneThing &&
    !Array.isArray(page.body) &&
    !offset &&
    !signs.page;
  const total = isOneThing ? undefined : signs.total;
  const hasPages = !isOneThing && signs.hasPages;
  const totalled = total ? { total } : {};

  if (linkOf(page.answer, 'next')) {
    return [{ type: 'link', ...totalled }];
  }
  if (!options.hasList || (more?.value === false && !total)) {
    return [];
  }
  const nextUrl = signs.fields.find(isNextUrl);
  if (nextUrl) {
    return [{ type: 'nextUrl', next: nextUrl.expression, ...totalled }];
  }
  const guesses = [
    ...cursorGuesses(page, signs, !options.mayBeOneThing || !!more?.value),
    ...(more?.value || total || hasPages ? positionGuesses(signs) : []),
  ].flatMap(guess => placed(guess, page));

  const distinct = new Map(
    guesses.map(guess => [JSON.stringify(guess), guess]),
  );
  return [...distinct.values()].map(guess => ({
    ...guess,
    ...(more && { more: more.expression }),
    ...totalled,
  }));
}
