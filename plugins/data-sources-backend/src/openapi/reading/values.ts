import type { JsonObject, JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';

// Real specs break the standard in every way, so a wrong type counts as absent.

export function objectOf(value: JsonValue | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

export function listOf(value: JsonValue | undefined): JsonValue[] {
  return Array.isArray(value) ? value : [];
}

export function stringOf(value: JsonValue | undefined): string | undefined {
  return typeof value === 'string' && value ? value : undefined;
}

/** The start of a description as one line, without its tags and link targets. */
export function proseOf(value: JsonValue | undefined): string | undefined {
  const prose = stringOf(value)
    ?.slice(0, 600)
    .replace(/<\/?\w[^<>]*>|\]\([^()]*\)|\[/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return prose?.slice(0, 300).toWellFormed() || undefined;
}
