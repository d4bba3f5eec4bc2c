import { Graph, layout } from '@dagrejs/dagre';
import type { Rect } from '@xyflow/react';

export interface Link {
  source: string;
  target: string;
  label?: string;
}

const SIZE = { width: 156, height: 48 };
const LETTER_WIDTH = 7;

/** Places nodes from left to right, with room for the labels between them. */
export function layOut(ids: string[], links: Link[]): Rect[] {
  const graph = new Graph();
  graph.setGraph({ rankdir: 'LR', nodesep: 16, ranksep: 64 });
  // Positions stand in for ids, which may be any text, such as `constructor`.
  const keys = new Map(ids.map((id, index) => [id, String(index)]));
  ids.forEach((_, index) => graph.setNode(String(index), { ...SIZE }));
  for (const { source, target, label = '' } of links) {
    const [from, to] = [keys.get(source), keys.get(target)];
    if (from && to) {
      graph.setEdge(from, to, {
        width: Math.max(label.length, 4) * LETTER_WIDTH,
        height: 1,
        labelpos: 'c',
      });
    }
  }
  layout(graph);
  return ids.map((_, index) => {
    const { x = 0, y = 0 } = graph.node(String(index));
    return { ...SIZE, x, y };
  });
}
