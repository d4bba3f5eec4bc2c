import { z } from 'zod';
import { FUNCTIONS } from './functions';
import { nodesOf, type SyntaxNode } from './syntax';

const MOST_NODES = 500;
const LONGEST_SEPARATOR = 16;

const PLAIN_TYPES: ReadonlySet<string> = new Set(
  `apply binary block condition filter function name number operator path
  string unary value variable wildcard`.split(/\s+/),
);

/** Each takes time and memory in proportion to its arguments. */
const CHEAP_FUNCTIONS: ReadonlySet<string> = new Set(
  `abs append average base64decode base64encode boolean ceil contains count
  decodeUrl decodeUrlComponent encodeUrl encodeUrlComponent exists floor join
  keys length lookup lowercase max merge millis min name not number reverse
  round split string substring substringAfter substringBefore sum trim type
  uppercase`.split(/\s+/),
);

const nodeList = z.array(z.looseObject({ type: z.string() }));

const callSchema = z.object({
  procedure: z.object({ type: z.literal('variable'), value: z.string() }),
  arguments: nodeList,
});

function isCheapCall(node: SyntaxNode): boolean {
  const { data } = callSchema.safeParse(node);
  if (data?.procedure.value !== 'join') {
    return data !== undefined;
  }
  // The separator is repeated for each value.
  const last = data.arguments.at(-1);
  return (
    last?.type === 'string' && String(last.value).length <= LONGEST_SEPARATOR
  );
}

function namesVariable(node: SyntaxNode): boolean {
  const name = String(node.value);
  return node.type === 'variable' && name !== '' && !FUNCTIONS.has(name);
}

/**
 * Copying a reference takes no time, so no timeout stops a path that feeds
 * what it built into another builder (`($ & $).($ & $)…`), or that repeats an
 * outer value for each element (`items.$$`).
 */
function cannotMultiply(path: SyntaxNode): boolean {
  const steps = nodeList.parse(path.steps);
  const builders = steps.filter(
    step => !['name', 'variable', 'wildcard'].includes(step.type),
  );
  const repeated = steps.slice(1).filter(step => step.type !== 'name');
  return builders.length <= 1 && !nodesOf(repeated).some(namesVariable);
}

function isPlainNode(node: SyntaxNode): boolean {
  if (node.group || node.focus || node.index || node.tuple) {
    return false;
  }
  const value = String(node.value);
  switch (node.type) {
    case 'variable':
      return CHEAP_FUNCTIONS.has(value) || !FUNCTIONS.has(value);
    case 'function':
      return isCheapCall(node);
    case 'apply':
      return callSchema.safeParse(node.rhs).success;
    case 'binary':
      return value !== '..';
    case 'path':
      return cannotMultiply(node);
    default:
      return PLAIN_TYPES.has(node.type);
  }
}

/** Whether JSONata's own timeout is enough to keep an expression in bounds. */
export function isPlain(tree: unknown): boolean {
  const nodes = nodesOf(tree);
  return nodes.length <= MOST_NODES && nodes.every(isPlainNode);
}
