import { type Operation, segmentsOf } from './Operation';

interface Node {
  literals: Map<string, Node>;
  /** By outline, such as `{}` or `{}.json`. */
  patterns: Map<string, Node>;
  operations: Operation[];
}

function createNode(): Node {
  return { literals: new Map(), patterns: new Map(), operations: [] };
}

function fits(pattern: string, segment: string): boolean {
  const parts = pattern.split('{}');
  return (
    segment.startsWith(parts[0]) && segment.endsWith(parts[parts.length - 1])
  );
}

function search(
  node: Node | undefined,
  method: string,
  [segment, ...rest]: string[],
): Operation | undefined {
  if (!node || segment === undefined) {
    return node?.operations.find(operation => operation.method === method);
  }
  let found = search(node.literals.get(segment), method, rest);
  for (const [pattern, child] of node.patterns) {
    found ??= fits(pattern, segment) ? search(child, method, rest) : undefined;
  }
  return found;
}

/** Finds the operation that a path belongs to. A literal beats a parameter. */
export class PathTree {
  readonly #root = createNode();

  add(operation: Operation): void {
    let node = this.#root;
    for (const segment of segmentsOf(operation.path)) {
      const key = segment.replace(/{[^{}]*}/g, '{}');
      const children = key.includes('{}') ? node.patterns : node.literals;
      node = children.get(key) ?? createNode();
      children.set(key, node);
    }
    node.operations.push(operation);
  }

  /** `path` may hold templates, and a query. */
  find(method: string, path: string): Operation | undefined {
    const plain = path.replace(/{{.*?}}/gs, '{}').split('?')[0];
    return search(this.#root, method, segmentsOf(plain));
  }
}
