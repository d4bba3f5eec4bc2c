import type { JsonValue } from '@backstage/types';
import { isJsonObject, type Plan } from '@tributary/plugin-data-sources-common';
import { hashOf } from '../pipeline';

type Fields = Plan['changed'][number]['fields'];

/** The fields that differ between two values. A list is one field. */
export function diffFields(
  before: JsonValue | undefined,
  after: JsonValue | undefined,
  path: string[] = [],
): Fields {
  const [first = {}, second = {}] = [before, after];
  if (isJsonObject(first) && isJsonObject(second)) {
    return Object.keys({ ...first, ...second }).flatMap(key =>
      diffFields(first[key], second[key], [...path, key]),
    );
  }
  return hashOf(before) === hashOf(after)
    ? []
    : [{ path: path.join('.'), before, after }];
}
