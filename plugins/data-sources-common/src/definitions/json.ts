import type { JsonObject, JsonValue } from '@backstage/types';
import { z } from 'zod';

/**
 * Any value of a parsed JSON or YAML document. It is not walked: the parser
 * has already proved its shape, and objects can be large.
 *
 * @public
 */
export const jsonValue = z.custom<JsonValue>(
  value => value !== undefined,
  'is required',
);

/**
 * Tells an object from a list, a scalar or nothing.
 *
 * @public
 */
export function isJsonObject(
  value: JsonValue | undefined,
): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Parses JSON text.
 *
 * @public
 */
export function parseJson(text: string): JsonValue {
  return JSON.parse(text);
}
