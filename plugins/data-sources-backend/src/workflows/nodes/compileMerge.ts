import {
  isJsonObject,
  type WorkflowNode,
} from '@tributary/plugin-data-sources-common';
import type { Compiler } from '@tributary/plugin-data-sources-node';
import { describeItem, ExpressionError } from '../../expressions';
import { keysOf, scopeOf } from '../../pipeline';
import { chunksOf } from '../../streams';
import { type FlowItem, originsOf } from '../origins';
import type { Operator } from './Operator';

/** A hash join: the right side is indexed in memory, and the left streams past it. */
export function compileMerge(
  merge: NonNullable<WorkflowNode['merge']>,
  compiler: Compiler,
): Operator {
  const { as, join = 'left', many = false } = merge;
  const leftKey = compiler.at('leftKey').expression(merge.leftKey);
  const rightKey = compiler.at('rightKey').expression(merge.rightKey);

  return async function* run([left, right], { map }) {
    const index = new Map<string, FlowItem[]>();
    const rights: Array<{ item: FlowItem; keys: string[] }> = [];
    const leftKeys = new Set<string>();
    const keyed = map(right, async item => ({
      item,
      keys: keysOf(await rightKey.evaluate(scopeOf(item))),
    }));
    for await (const batch of keyed) {
      for (const { item, keys } of batch) {
        rights.push({ item, keys });
        keys.forEach(
          key => index.get(key)?.push(item) ?? index.set(key, [item]),
        );
      }
    }

    yield* map(left, async item => {
      const { data } = item;
      if (!isJsonObject(data)) {
        throw new ExpressionError(
          `merge adds to objects, but got ${describeItem(data)}`,
        );
      }
      const keys = keysOf(await leftKey.evaluate(scopeOf(item)));
      keys.forEach(key => leftKeys.add(key));
      const lists = keys.map(key => index.get(key) ?? []);
      // Copying for each item would be quadratic in a key that many share.
      const matches =
        lists.length === 1 ? lists[0] : [...new Set(lists.flat())];
      if (matches.length > 1 && !many) {
        throw new ExpressionError(
          `${matches.length} items of ${merge.right} match ${keys.join(', ')}. Set many: true, or make the key unique`,
        );
      }
      if (matches.length === 0 && join === 'inner') {
        return undefined;
      }
      const found = many ? matches.map(match => match.data) : matches[0]?.data;
      return {
        ...item,
        data: found === undefined ? data : { ...data, [as]: found },
        joined: [...item.joined, ...matches.flatMap(originsOf)],
      };
    });

    if (join === 'full') {
      const alone = rights
        .filter(({ keys }) => !keys.some(key => leftKeys.has(key)))
        .map(({ item }) => ({
          ...item,
          data: { [as]: many ? [item.data] : item.data },
        }));
      yield* chunksOf(alone, 1000);
    }
  };
}
