import {
  type Match,
  type Searchable,
  type SearchIndex,
  WEIGHTS,
} from '../openapi';
import { STATES } from './applyWishes';
import type { Wishes } from './readWishes';

/** How far ahead of the next a match must be, to be more than a guess. */
const CLEAR_LEAD = 1.1;

export interface Ranking<T> {
  items: T[];
  isSure: boolean;
  /** The terms that the best match does not have. */
  missing: string[];
}

/** The endpoints that words may mean, best first. */
export function rankEndpoints<T extends Searchable>(
  index: SearchIndex<T>,
  wishes: Wishes,
): Ranking<T> {
  const naming = wishes.terms.filter(
    term => !STATES.test(term) || term === wishes.head,
  );
  const head = naming.indexOf(wishes.head ?? '');
  // "Members of a team" asks for members, however much else says "team".
  const scoreOf = ({ score, weights }: Match<T>): number =>
    score * (1 + (weights[head] ?? 0) ** 2);
  // APIs write "user groups" as one word too.
  const groups = naming.map((term, at) => [
    term,
    `${naming[at - 1] ?? ''}${term}`,
    `${term}${naming[at + 1] ?? ''}`,
  ]);
  const matches = index.rank(groups).sort((a, b) => scoreOf(b) - scoreOf(a));

  const [best, second] = matches;
  const missing = naming.filter((_, at) => !best?.weights[at]);
  const isSure =
    best !== undefined &&
    missing.length === 0 &&
    best.weights[head] >= WEIGHTS.summary &&
    best.nounShare >= 0.5 &&
    (!second || scoreOf(best) >= CLEAR_LEAD * scoreOf(second));
  return {
    items: matches.slice(0, 20).map(({ item }) => item),
    isSure,
    missing,
  };
}
