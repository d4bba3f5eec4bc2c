import type {
  Workflow,
  WorkflowNode,
} from '@tributary/plugin-data-sources-common';
import type { DefinitionCompiler } from '../expressions';
import type { Inputs } from '../pipeline';
import { compileEntities, type Sink } from './entities/compileEntities';
import { compilePatch } from './entities/compilePatch';
import { compileOperator } from './nodes/compileOperator';
import type { Operator } from './nodes/Operator';

/** `inputs` are the indexes of earlier nodes. */
export type CompiledNode = { name: string; inputs: number[] } & (
  { source: string } | { operator: Operator } | { sink: Sink }
);

export function sourceNamesOf({ spec }: Workflow): string[] {
  return [...new Set(spec.nodes.flatMap(node => node.source ?? []))];
}

/** What a node reads, each by the key that names it. No name is the node before. */
function readsOf(
  node: WorkflowNode,
): Array<{ key: Array<string | number>; name?: string }> {
  if (node.merge) {
    return [
      { key: ['merge', 'left'], name: node.merge.left ?? node.input },
      { key: ['merge', 'right'], name: node.merge.right },
    ];
  }
  if (node.union) {
    return node.union.map((name, index) => ({ key: ['union', index], name }));
  }
  return node.source ? [] : [{ key: ['input'], name: node.input }];
}

/** Compiles a workflow, or refuses it with the place named. */
export function compileWorkflow(
  { spec: { nodes } }: Workflow,
  options: { compiler: DefinitionCompiler; inputs: Inputs; isTrusted: boolean },
): CompiledNode[] {
  const root = options.compiler.at('nodes');
  const afterSplit = new Set<number>();

  function inputsOf(node: WorkflowNode, index: number): number[] {
    if (node.input && (node.source || node.union)) {
      root.at(index, 'input').refuse('does not apply to a source or a union');
    }
    return readsOf(node).map(({ key, name }) => {
      const found = name
        ? nodes.findIndex(other => other.name === name)
        : index - 1;
      const place = root.at(index, ...key);
      if (found < 0 || found >= index) {
        place.refuse(
          `there is no node ${name ? `'${name}' ` : ''}before this one`,
        );
      }
      if (nodes[found].entities || nodes[found].patch) {
        place.refuse(
          `'${nodes[found].name}' writes to the catalog, and has no output to read`,
        );
      }
      return found;
    });
  }

  function compileNode(node: WorkflowNode, index: number): CompiledNode {
    const { name } = node;
    if (nodes.findIndex(other => other.name === name) < index) {
      root.at(index, 'name').refuse(`another node is named '${name}'`);
    }
    const inputs = inputsOf(node, index);
    const hasParent = inputs.some(input => afterSplit.has(input));
    const compiler = (hasParent ? root.withVariables('parent') : root).at(
      index,
    );
    if (node.split !== undefined || (hasParent && !node.group)) {
      afterSplit.add(index);
    }

    if (node.source) {
      options.inputs.check(node.source, compiler.at('source'));
      return { name, inputs, source: node.source };
    }
    if (node.entities) {
      return {
        name,
        inputs,
        sink: compileEntities(node.entities, compiler.at('entities'), options),
      };
    }
    if (node.patch) {
      return {
        name,
        inputs,
        sink: compilePatch(node.patch, compiler.at('patch'), {
          ...options,
          node: name,
        }),
      };
    }
    return { name, inputs, operator: compileOperator(node, compiler) };
  }

  const compiled = nodes.map(compileNode);
  if (!compiled.some(node => 'sink' in node)) {
    root.refuse('a workflow needs an entities node or a patch node');
  }
  return compiled;
}
