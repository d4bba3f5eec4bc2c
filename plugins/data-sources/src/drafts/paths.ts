import type { JsonObject, JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';

/**
 * A definition being edited. It may be incomplete or wrong, so the form reads
 * and writes single paths, and leaves all else as it is.
 */
export type Draft = JsonObject;

export type Path = ReadonlyArray<string | number>;

type Value = JsonValue | undefined;

export function valueAt(root: Value, path: Path): Value {
  return path.reduce<Value>((value, key) => {
    if (Array.isArray(value)) {
      return typeof key === 'number' ? value[key] : undefined;
    }
    return isJsonObject(value) && Object.hasOwn(value, key)
      ? value[key]
      : undefined;
  }, root);
}

export function textAt(root: Value, path: Path): string {
  const value = valueAt(root, path) ?? '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function objectAt(root: Value, path: Path): JsonObject {
  const value = valueAt(root, path);
  return isJsonObject(value) ? value : {};
}

export function listAt(root: Value, path: Path): JsonValue[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

/** Maps that mean nothing once their last key is gone. */
const OPTIONAL_MAPS = [
  'query',
  'headers',
  'window',
  'incremental',
  'reuse',
  'parameters',
];

function replace(root: Value, path: Path, value: Value): Value {
  const [key, ...rest] = path;
  if (key === undefined) {
    return value;
  }
  const child = replace(valueAt(root, [key]), rest, value);
  if (typeof key === 'number') {
    return listAt(root, []).map((old, i) => (i === key ? (child ?? {}) : old));
  }
  const object = { ...objectAt(root, []), [key]: child };
  if (
    child === undefined ||
    (OPTIONAL_MAPS.includes(key) && isSame(child, {}))
  ) {
    delete object[key];
  }
  return object;
}

/** A copy with `value` at `path`. No value removes the key. */
export function setAt(draft: Draft, path: Path, value: Value): Draft {
  return objectAt(replace(draft, path, value), []);
}

function canonical(value: Value): string {
  return JSON.stringify(value, (_, part: JsonValue) =>
    isJsonObject(part)
      ? Object.fromEntries(
          Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : part,
  );
}

/** Compares values, whatever the order of their keys. */
export function isSame(a: Value, b: Value): boolean {
  return canonical(a) === canonical(b);
}
