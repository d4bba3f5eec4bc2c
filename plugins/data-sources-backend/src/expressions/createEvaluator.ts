import type { JsonValue } from '@backstage/types';
import type { Scope } from '@tributary/plugin-data-sources-node';
import jsonata from 'jsonata';
import { toEntityName } from './names';

export type Evaluator = (scope: Scope) => Promise<JsonValue | undefined>;

/**
 * JSONata marks the lists it builds, and treats marked ones differently when
 * they come back as input. What it passes through has an ordinary prototype,
 * and is left as it is.
 */
function toPlainJson(value: JsonValue | undefined): JsonValue | undefined {
  if (Array.isArray(value)) {
    return Array.from(value, element => toPlainJson(element) ?? null);
  }
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw new Error('the result is not a finite number');
  }
  if (typeof value !== 'object' && typeof value !== 'function') {
    return value;
  }
  if (value === null) {
    return null;
  }
  if (
    typeof value === 'function' ||
    value._jsonata_function ||
    value._jsonata_lambda
  ) {
    throw new Error('the result is a function, which needs to be called');
  }
  return Object.getPrototypeOf(value) === null
    ? Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [key, toPlainJson(inner)]),
      )
    : value;
}

/** Evaluates JSONata to plain JSON. */
export function createEvaluator(
  source: string,
  options: jsonata.JsonataOptions,
): Evaluator {
  const expression = jsonata(source, options);
  expression.registerFunction('name', (text?: unknown) =>
    typeof text === 'string' || typeof text === 'number'
      ? toEntityName(String(text))
      : undefined,
  );
  return async ({ item, variables }) =>
    toPlainJson(await expression.evaluate(item, variables ?? {}));
}
