import { isError } from '@backstage/errors';
import type { JsonValue } from '@backstage/types';
import { dataRulesOf, errorRulesOf, type Rule } from './redactionRules';

/** The first few tokens are a connection's fixed ones, and the last few its current ones. */
const TOKENS_KEPT = 8;
const HOUR_MS = 60 * 60 * 1000;

/**
 * Takes one integration's secrets out of what its system says. A secret such
 * as `admin` is taken out of errors, but out of data only where it stands as a
 * credential, so that a user of that name stays as it is.
 */
export class Redactor {
  readonly #secrets = new Map<
    string,
    { secret: string; rules: Rule[]; addedAt: number }
  >();
  readonly #lasting: number;
  /** Longest first, so that no part of a longer spelling is left behind. */
  #rules: Rule[] = [];

  constructor(secrets: string[]) {
    this.#lasting = secrets.length + TOKENS_KEPT;
    secrets.forEach(secret => this.add(secret.trim()));
  }

  get isEmpty(): boolean {
    return this.#rules.length === 0;
  }

  add(secret: string, after = ''): void {
    const key = `${after}\0${secret}`;
    const known = this.#secrets.get(key);
    if (known) {
      known.addedAt = Date.now();
    } else if (secret) {
      this.#forgetOldTokens();
      const rules = dataRulesOf(secret, after);
      this.#secrets.set(key, { secret, rules, addedAt: Date.now() });
      const all = [...this.#secrets.values()].flatMap(entry => entry.rules);
      this.#rules = [...new Map(all.map(rule => [rule.text, rule])).values()];
      this.#rules.sort((a, b) => b.text.length - a.text.length);
    }
  }

  text(text: string): string {
    // Most strings in a record are shorter than any secret.
    if (text.length < (this.#rules.at(-1)?.text.length ?? Infinity)) {
      return text;
    }
    let result = text;
    for (const rule of this.#rules) {
      if (result.includes(rule.text)) {
        result = rule.replace(result);
      }
    }
    return result;
  }

  /** Redacts lists and objects in place. */
  json(value: JsonValue): JsonValue {
    if (typeof value === 'string') {
      return this.text(value);
    }
    if (Array.isArray(value)) {
      value.forEach((element, index) => (value[index] = this.json(element)));
    } else if (value && typeof value === 'object') {
      for (const key of Object.keys(value)) {
        const field = value[key] ?? null;
        const [safeKey, safeField] = [this.text(key), this.json(field)];
        if (safeKey !== key || safeField !== field) {
          value[safeKey] = safeField;
        }
        if (safeKey !== key) {
          delete value[key];
        }
      }
    }
    return value;
  }

  /** Redacts an error and its causes in place, so that it keeps its class. */
  error(error: unknown): unknown {
    const seen = new Set<unknown>();
    for (let at = error; isError(at) && !seen.has(at); at = at.cause) {
      seen.add(at);
      for (const key of ['stack', 'message'] as const) {
        const value = this.#message(at[key] ?? '');
        Object.defineProperty(at, key, { value, writable: true });
      }
    }
    return typeof error === 'string' ? this.#message(error) : error;
  }

  #message(message: string): string {
    return [...this.#secrets.values()]
      .flatMap(({ secret }) => errorRulesOf(secret))
      .reduce((text, rule) => rule.replace(text), this.text(message));
  }

  #forgetOldTokens(): void {
    const tokens = [...this.#secrets].slice(this.#lasting, -TOKENS_KEPT);
    for (const [key, { addedAt }] of tokens) {
      if (addedAt < Date.now() - HOUR_MS) {
        this.#secrets.delete(key);
      }
    }
  }
}
