import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { hash } from 'node:crypto';
import { checkNesting } from '../limits';

function canonical(value: JsonValue | undefined, depth: number): string {
  checkNesting(depth);
  if (Array.isArray(value)) {
    return `[${value.map(element => canonical(element, depth + 1)).join()}]`;
  }
  if (isJsonObject(value)) {
    let text = '{';
    for (const key of Object.keys(value).sort()) {
      text += `${key.length}:${key}${canonical(value[key], depth + 1)},`;
    }
    return `${text}}`;
  }
  // A length keeps strings apart as surely as escaping does, at no cost.
  return typeof value === 'string' ? `"${value.length}:${value}` : `${value}`;
}

/** A 132-bit hash of a value that ignores the order of keys. */
export function hashOf(value: JsonValue | undefined): string {
  return hash('sha256', canonical(value, 0), 'base64url').slice(0, 22);
}
