import type { WorkflowNode } from '@tributary/plugin-data-sources-common';
import type { Compiler } from '@tributary/plugin-data-sources-node';
import { keysOf, scopeOf } from '../../pipeline';
import { chunksOf } from '../../streams';
import { type FlowItem } from '../origins';
import type { Operator } from './Operator';

/** Gives `{key, <as>: [items]}` for each key. */
export function compileGroup(
  group: NonNullable<WorkflowNode['group']>,
  compiler: Compiler,
): Operator {
  const expression = compiler.at('key').expression(group.key);
  if (group.as === 'key') {
    compiler.at('as').refuse("cannot be 'key', which holds the group's key");
  }

  return async function* run([input], { map }) {
    const groups = new Map<string, FlowItem[]>();
    const keyed = map(input, async item => ({
      item,
      keys: keysOf(await expression.evaluate(scopeOf(item))),
    }));
    for await (const batch of keyed) {
      for (const { item, keys } of batch) {
        keys.forEach(
          key => groups.get(key)?.push(item) ?? groups.set(key, [item]),
        );
      }
    }
    const gathered = [...groups].map(([key, items]) => ({
      data: { key, [group.as]: items.map(({ data }) => data) },
      own: items.flatMap(({ own }) => own),
      joined: items.flatMap(({ joined }) => joined),
    }));
    yield* chunksOf(gathered, 1000);
  };
}
