import type { Endpoint } from '@tributary/plugin-data-sources-common';
import { TimeSlice } from '../../streams';
import { splitWords, termsOf } from './words';

export type Searchable = Pick<
  Endpoint,
  | 'path'
  | 'summary'
  | 'description'
  | 'tags'
  | 'parameters'
  | 'isList'
  | 'deprecated'
>;

/** How much a word says of an endpoint, by where it stands. */
export const WEIGHTS = {
  noun: 1,
  summary: 0.8,
  path: 0.8,
  tag: 0.5,
  value: 0.5,
  description: 0.3,
};

export interface Match<T> {
  item: T;
  score: number;
  /** For each term of the query, the weight of the best place that has it. */
  weights: number[];
  /** The share of the path's last name that was asked for. */
  nounShare: number;
}

interface Entry<T> {
  item: T;
  noun: string[];
  path: string[];
  summary: string[];
  /** How likely it is to be wanted, whatever the words. */
  prior: number;
}

function shareOf(terms: string[], isAsked: (term: string) => boolean): number {
  return terms.length ? terms.filter(isAsked).length / terms.length : 0;
}

/**
 * Ranks by how much of the query an endpoint has, and also by how little else:
 * `issues` means `/issues` and not `/issues/{id}/comments`.
 */
export class SearchIndex<T extends Searchable> {
  readonly #postings = new Map<string, Map<Entry<T>, number>>();
  #size = 0;

  static async of<T extends Searchable>(items: T[]): Promise<SearchIndex<T>> {
    const index = new SearchIndex<T>();
    const slice = new TimeSlice();
    for (const item of items) {
      index.#add(item);
      if (slice.isOver) {
        await slice.giveWay();
      }
    }
    return index;
  }

  /** What has every word of `text`, whose last may be unfinished. */
  search(text: string): T[] {
    const words = splitWords(text);
    const unfinished = words.pop() ?? '';
    const stems = termsOf(unfinished);
    const completions = [...this.#postings.keys()].filter(
      term =>
        term.startsWith(unfinished) ||
        stems.includes(term) ||
        (term.length > 2 &&
          stems.length > 0 &&
          unfinished.startsWith(term) &&
          !this.#postings.has(stems[0])),
    );
    const groups = termsOf(words.join(' ')).map(term => [term]);
    if (stems.length > 0 || groups.length === 0) {
      groups.push(completions);
    }
    return this.rank(groups)
      .filter(({ weights }) => weights.every(Boolean))
      .map(({ item }) => item);
  }

  /** What has any of the terms, best first. The terms of a group are alternatives. */
  rank(groups: string[][]): Array<Match<T>> {
    const found = new Map<Entry<T>, number[]>();
    const rarities = groups.map((terms, at) => {
      let count = 0;
      for (const term of terms) {
        for (const [entry, weight] of this.#postings.get(term) ?? []) {
          const weights = found.get(entry) ?? groups.map(() => 0);
          count += weights[at] ? 0 : 1;
          weights[at] = Math.max(weights[at], weight);
          found.set(entry, weights);
        }
      }
      return count && 1 + Math.log(1 + this.#size / count) / 4;
    });
    const total = rarities.reduce((sum, rarity) => sum + rarity, 0);
    const asked = new Set(groups.flat());
    const isAsked = (term: string): boolean => asked.has(term);

    return [...found]
      .map(([{ item, noun, path, summary, prior }, weights]) => {
        const recall =
          weights.reduce((sum, weight, at) => sum + weight * rarities[at], 0) /
          total;
        const nounShare = shareOf(noun, isAsked);
        const precision =
          0.4 * nounShare +
          0.3 * shareOf(path, isAsked) +
          0.3 * shareOf(summary, isAsked);
        return {
          item,
          weights,
          nounShare,
          score: recall * (0.4 + 0.6 * precision) * prior,
        };
      })
      .sort((a, b) => b.score - a.score);
  }

  #add(item: T): void {
    const names = item.path
      .replace(/{[^{}]*}/g, '')
      .split('/')
      .map(termsOf)
      .filter(terms => terms.length);
    const parameters = item.parameters.filter(one => one.required).length;
    const entry = {
      item,
      noun: names.at(-1) ?? [],
      path: [...new Set(names.flat())],
      summary: [...new Set(termsOf(item.summary))],
      prior:
        (item.isList || /\blist$/.test(item.path) ? 1 : 0.75) *
        (item.deprecated ? 0.8 : 1) *
        0.97 ** parameters,
    };
    const values = item.parameters.flatMap(one =>
      one.enum && one.enum.length < 20 ? one.enum : [],
    );
    const places: Array<[string[], number]> = [
      [termsOf(item.description ?? ''), WEIGHTS.description],
      [termsOf(values.join(' ')), WEIGHTS.value],
      [termsOf(item.tags?.join(' ') ?? ''), WEIGHTS.tag],
      [entry.path, WEIGHTS.path],
      [entry.summary, WEIGHTS.summary],
      [entry.noun, WEIGHTS.noun],
    ];
    for (const [terms, weight] of places) {
      for (const term of terms) {
        this.#postings.set(
          term,
          (this.#postings.get(term) ?? new Map()).set(entry, weight),
        );
      }
    }
    this.#size++;
  }
}
