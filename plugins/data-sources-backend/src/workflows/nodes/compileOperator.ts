import type { WorkflowNode } from '@tributary/plugin-data-sources-common';
import type { Compiler } from '@tributary/plugin-data-sources-node';
import { compileTransform, scopeOf } from '../../pipeline';
import { compileGroup } from './compileGroup';
import { compileMerge } from './compileMerge';
import { flattened, type Operator } from './Operator';

function compileSplit(source: string, compiler: Compiler): Operator {
  const expression = compiler.expression(source);
  return ([input], { map }) =>
    flattened(
      map(input, async item => {
        const variables = { parent: item.data };
        const parts = [(await expression.evaluate(scopeOf(item))) ?? []].flat();
        return parts.flatMap(data =>
          data === null ? [] : { ...item, data, variables },
        );
      }),
    );
}

const union: Operator = async function* run(inputs) {
  for (const input of inputs) {
    yield* input;
  }
};

export function compileOperator(
  node: WorkflowNode,
  compiler: Compiler,
): Operator {
  if (node.merge) {
    return compileMerge(node.merge, compiler.at('merge'));
  }
  if (node.group) {
    return compileGroup(node.group, compiler.at('group'));
  }
  if (node.split !== undefined) {
    return compileSplit(node.split, compiler.at('split'));
  }
  if (node.union) {
    return union;
  }
  const transform = compileTransform(node, compiler);
  return ([input], { map }) => map(input, transform);
}
