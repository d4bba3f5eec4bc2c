import type { JsonValue } from '@backstage/types';
import { parseJson } from '@tributary/plugin-data-sources-common';
import { checkNesting } from '../limits';

function isUnsafe(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

/** Looks for numbers that may have been rounded, and checks the nesting. */
function holdsUnsafe(value: JsonValue | undefined, depth: number): boolean {
  if (typeof value !== 'object' || value === null) {
    return isUnsafe(value);
  }
  checkNesting(depth + 1);
  let found = false;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    found =
      (typeof child !== 'string' && holdsUnsafe(child, depth + 1)) || found;
  }
  return found;
}

function keepExact(
  _key: string,
  value: unknown,
  context?: { source?: string },
): unknown {
  const source = context?.source ?? '';
  return isUnsafe(value) && (/^-?\d+$/.test(source) || !Number.isFinite(value))
    ? source
    : value;
}

/**
 * Parses JSON that stands `depth` levels down, with long integers as strings.
 * A reviver is several times slower, so only text that needs one gets it.
 */
export function parseExactJson(text: string, depth = 0): JsonValue {
  const value = parseJson(text);
  return holdsUnsafe(value, depth) ? JSON.parse(text, keepExact) : value;
}
