import type { JsonObject, JsonValue } from '@backstage/types';
import { NODE_TYPES } from '@tributary/plugin-data-sources-common';
import {
  type Draft,
  listAt,
  objectAt,
  type Path,
  textAt,
  valueAt,
} from '../../drafts/paths';

export type NodeType = (typeof NODE_TYPES)[number];

export const NODES = ['spec', 'nodes'];

/** A node, with the name of each node that it reads, and where that is written. */
export interface WiredNode {
  node: JsonObject;
  name: string;
  type?: NodeType;
  reads: Array<{ path: Path; name: string }>;
}

export function isSink({ type }: Pick<WiredNode, 'type'>): boolean {
  return type === 'entities' || type === 'patch';
}

export function wire(node: JsonObject, previous = ''): WiredNode {
  const type = NODE_TYPES.find(key => node[key] !== undefined);
  const read = (path: Path, fallback = ''): WiredNode['reads'][number] => ({
    path,
    name: textAt(node, path) || fallback,
  });
  const input = read(['input'], previous);
  const special: Partial<Record<NodeType, WiredNode['reads']>> = {
    source: [],
    union: listAt(node, ['union']).map((_, index) => read(['union', index])),
    merge: [
      node.input
        ? read(valueAt(node, ['merge', 'left']) ? ['merge', 'left'] : ['input'])
        : read(['merge', 'left'], previous),
      read(['merge', 'right']),
    ],
  };
  return {
    node,
    name: textAt(node, ['name']),
    type,
    reads: (type && special[type]) ?? [input],
  };
}

export function nodesOf(draft: Draft): WiredNode[] {
  const nodes: JsonValue[] = listAt(draft, NODES);
  return nodes.map((node, index) =>
    wire(objectAt(node, []), textAt(nodes[index - 1], ['name'])),
  );
}

/** The nodes that give items which nothing reads. */
export function looseEnds(nodes: WiredNode[]): WiredNode[] {
  const read = new Set(
    nodes.flatMap(({ reads }) => reads.map(({ name }) => name)),
  );
  return nodes.filter(node => !isSink(node) && !read.has(node.name));
}
