import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { createEvaluator, type Evaluator } from './createEvaluator';
import { overrunOf } from './explain';
import { isPlain } from './isPlain';
import { Sandbox, type SandboxedExpression } from './sandbox/Sandbox';
import { fieldPathOf, freeVariablesOf } from './syntax';

/** How long an expression may hold the portal's event loop. */
const IN_PROCESS_MS = 50;

const sandbox = new Sandbox();

function inSandbox(source: string, tree: unknown): Evaluator {
  const expression: SandboxedExpression = { source };
  const used = freeVariablesOf(tree);
  return ({ item, variables = {} }) => {
    const needed = Object.entries(variables).filter(
      ([name]) => used.includes(name) || used.includes('eval'),
    );
    return sandbox.evaluate(expression, {
      item,
      variables: Object.fromEntries(needed),
    });
  };
}

function inProcess(source: string, handOver: Evaluator): Evaluator {
  const evaluate = createEvaluator(source, { timeout: IN_PROCESS_MS });
  return scope =>
    evaluate(scope).catch(thrown =>
      overrunOf(thrown) ? handOver(scope) : Promise.reject(thrown),
    );
}

/** Follows a path through objects, and leaves lists to JSONata's rules. */
function byLookup(names: string[], handOver: Evaluator): Evaluator {
  return async scope => {
    let value = scope.item;
    for (const name of names) {
      if (!isJsonObject(value)) {
        return handOver(scope);
      }
      value = Object.hasOwn(value, name) ? value[name] : undefined;
    }
    return value;
  };
}

/** Evaluates in the quickest way that cannot stall or exhaust the portal. */
export function createGuardedEvaluator(
  source: string,
  tree: unknown,
): Evaluator {
  const sandboxed = inSandbox(source, tree);
  if (!isPlain(tree)) {
    return sandboxed;
  }
  const plain = inProcess(source, sandboxed);
  const names = fieldPathOf(tree);
  return names ? byLookup(names, plain) : plain;
}
