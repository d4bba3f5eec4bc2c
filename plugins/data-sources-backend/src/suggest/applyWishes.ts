import type { Endpoint } from '@tributary/plugin-data-sources-common';
import { termsOf } from '../openapi';
import { addDateRange } from './addDateRange';
import { addToQuery, type Draft } from './Draft';
import type { Wishes } from './readWishes';

/** Words that narrow a list, and do not say which list it is. */
export const STATES =
  /^(open|closed|active|inactive|resolved|unresolved|pending|failed|archived|paid|unpaid|enabled|disabled|completed|triggered|running|current)$/;

function addFilters(
  draft: Draft,
  { parameters, path, summary }: Endpoint,
  terms: string[],
): void {
  const named = termsOf(`${path} ${summary}`);
  const inQuery = parameters.filter(
    one =>
      one.in === 'query' &&
      !/sort|order|select|expand|field|include/i.test(one.name),
  );
  for (const term of terms.filter(one => !named.includes(one))) {
    const [choice] = inQuery.flatMap(({ name, enum: values = [] }) =>
      values
        .filter(
          value =>
            typeof value === 'string' && termsOf(value).join(' ') === term,
        )
        .map(value => ({ name, value })),
    );
    const flag = inQuery.find(
      one => one.type === 'boolean' && termsOf(one.name).join(' ') === term,
    );
    const state = inQuery.find(
      one =>
        !one.enum &&
        STATES.test(term) &&
        /^(status(es)?|states?)(\[\])?$/i.test(one.name),
    );
    const filter =
      choice ??
      (flag && { name: flag.name, value: true }) ??
      (state && { name: state.name, value: term });
    if (filter) {
      addToQuery(draft, { [filter.name]: filter.value });
      draft.suggestions.push(
        `"${term}" is taken to mean ${filter.name}=${filter.value}.`,
      );
    } else if (STATES.test(term)) {
      draft.suggestions.push(
        `No parameter selects what is "${term}". Add a filter step for it.`,
      );
    }
  }
}

function addFields(draft: Draft, { fields }: Endpoint, wanted: string[]): void {
  const last = draft.spec.steps.at(-1)?.enrich;
  const paths = new Set<string>();
  for (const wish of wanted) {
    const terms = termsOf(wish);
    const [found] = fields
      .map(({ path }) => ({ path, own: termsOf(path) }))
      .filter(({ own }) => terms.every(term => own.includes(term)))
      .sort((a, b) => a.own.length - b.own.length);
    if (found) {
      paths.add(last ? `${last.as}.${found.path}` : found.path);
    } else {
      draft.suggestions.push(
        `No known field is called "${wish}". Look for it in a dry run.`,
      );
    }
  }
  if (paths.size > 0) {
    draft.spec.fields = [...paths].map(path => ({ path }));
  }
}

/** Adds the filters, the fields and the date range that words ask for. */
export function applyWishes(
  draft: Draft,
  endpoint: Endpoint,
  wishes: Wishes,
): void {
  addFilters(draft, endpoint, wishes.terms);
  addFields(draft, endpoint, wishes.fields);
  if (wishes.window) {
    addDateRange(draft, endpoint, wishes.window);
  }
}
