import type { Endpoint } from '@tributary/plugin-data-sources-common';
import { wordOf } from '../../connectors';
import { isTenant, PAGING_WORDS, variableOf } from '../../openapi';
import { BOUNDS, boundTemplate } from '../addDateRange';
import { type Draft, mainRequestOf } from '../Draft';

type Query = Map<string, string[]>;

const DAY_MS = 86_400_000;

function named(names: Iterable<string>, words: RegExp): string | undefined {
  return [...names].find(name => words.test(wordOf(name)));
}

/** A pasted request asks for one page, and a source for all. */
export function takePaging(
  draft: Draft,
  query: Query,
  endpoint: Endpoint,
): void {
  const names = [
    ...query.keys(),
    ...endpoint.parameters.map(({ name }) => name),
  ];
  const [page, offset, cursor] = [
    PAGING_WORDS.page,
    PAGING_WORDS.offset,
    PAGING_WORDS.cursor,
  ].map(words => named(names, words));
  const first = page && query.get(page)?.[0] === '0' ? 0 : 1;
  for (const name of [page, offset, cursor]) {
    // `after=2027-01-01` is a date, and no cursor.
    if (name && !/^\d{4}-\d\d-/.test(query.get(name)?.[0] ?? '')) {
      query.delete(name);
    }
  }
  if (endpoint.pagination || cursor) {
    return;
  }
  if (page) {
    mainRequestOf(draft).pagination = { type: 'page', param: page, first };
    draft.suggestions.push(
      `Pages are counted by ${page}, from ${first}. If the API starts at ${1 - first}, change pagination.first.`,
    );
  } else if (offset) {
    mainRequestOf(draft).pagination = { type: 'offset', param: offset };
    draft.suggestions.push(`Paging is by ${offset}.`);
  }
}

/** Two fixed dates become a window of their length that ends now. */
export function takeDateRange(draft: Draft, query: Query): void {
  const bounds = Object.entries(BOUNDS).flatMap(([bound, words]) => {
    const name = named(query.keys(), words) ?? '';
    const [value = ''] = query.get(name) ?? [];
    return /^\d{4}-\d\d-\d\d/.test(value) ? [{ bound, name, value }] : [];
  });
  const [from, to] = bounds.map(({ value }) => Date.parse(value));
  if (!(to >= from)) {
    return;
  }
  for (const { bound, name, value } of bounds) {
    query.set(name, [
      boundTemplate(bound, {
        format: value.length === 10 ? 'date' : undefined,
      }),
    ]);
  }
  const start = `${Math.max(1, Math.round((to - from) / DAY_MS))}d`;
  draft.spec.window = { start, end: '0d' };
  draft.suggestions.push(
    `The pasted dates became a window of the last ${start}.`,
  );
}

/** Makes a parameter of a tenant in the query, and notes its value in `values`. */
export function takeTenant(query: Query, values: Map<string, string>): void {
  for (const [name, [value, ...more]] of query) {
    if (
      isTenant(name) &&
      wordOf(name) !== 'owner' &&
      more.length === 0 &&
      !value.includes('{{')
    ) {
      values.set(variableOf(name), value);
      query.set(name, [`{{ $${variableOf(name)} }}`]);
    }
  }
}
