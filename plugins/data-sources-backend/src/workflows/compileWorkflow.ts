import type {
  Workflow,
  WorkflowNode,
} from '@tributary/plugin-data-sources-common';
import { DefinitionCompiler } from '../expressions';
import { compileTransform, type Inputs, type Transform } from '../pipeline';
import { compileEntities, type EntityMaker } from './entities/compileEntities';

export interface SourceNode {
  type: 'source';
  source: string;
}

/** `input` is the index of an earlier node. */
export type CompiledNode =
  | SourceNode
  | { type: 'transform'; input: number; apply: Transform }
  | { type: 'entities'; input: number; make: EntityMaker };

export function sourceNamesOf({ spec }: Workflow): string[] {
  return [...new Set(spec.nodes.flatMap(node => node.source ?? []))];
}

/** Compiles a workflow, or refuses it with the place named. */
export function compileWorkflow(
  { spec: { nodes } }: Workflow,
  options: {
    inputs: Inputs;
    isTrusted: boolean;
  },
): CompiledNode[] {
  const root = new DefinitionCompiler(['spec', 'nodes']);

  function inputOf({ input }: WorkflowNode, index: number): number {
    const found = input ? nodes.findIndex(n => n.name === input) : index - 1;
    const place = root.at(index, 'input');
    if (found < 0 || found >= index) {
      place.refuse(
        `there is no node ${input ? `'${input}' ` : ''}before this one`,
      );
    }
    if (nodes[found].entities) {
      place.refuse(
        `'${nodes[found].name}' makes entities, and has no output to read`,
      );
    }
    return found;
  }

  function compileNode(node: WorkflowNode, index: number): CompiledNode {
    const compiler = root.at(index);
    if (nodes.findIndex(({ name }) => name === node.name) < index) {
      compiler.at('name').refuse(`another node is named '${node.name}'`);
    }
    if (node.source) {
      if (node.input) {
        compiler.at('input').refuse('a source node has no input');
      }
      options.inputs.check(node.source, compiler.at('source'));
      return { type: 'source', source: node.source };
    }
    const input = inputOf(node, index);
    if (node.entities) {
      const place = compiler.at('entities');
      const make = compileEntities(node.entities, place, options);
      return { type: 'entities', input, make };
    }
    return {
      type: 'transform',
      input,
      apply: compileTransform(node, compiler),
    };
  }

  const compiled = nodes.map(compileNode);
  if (!compiled.some(node => node.type === 'entities')) {
    root.refuse('a workflow needs an entities node');
  }
  return compiled;
}
