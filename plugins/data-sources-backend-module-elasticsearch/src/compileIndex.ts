import { InputError } from '@backstage/errors';
import type { Compiler, Scope } from '@tributary/plugin-data-sources-node';

/** Wildcards, lists, exclusions, `_all`, remote clusters, date math and paths. */
const MORE_THAN_A_NAME = /^[_+-]|^\.*$|[*?,:<>{}|/\\"#\s]/;

function asName(value: string): string {
  if (MORE_THAN_A_NAME.test(value)) {
    throw new InputError(
      `'${value}' cannot be part of an index's name. Write wildcards and commas in index itself, outside {{ }}`,
    );
  }
  return value;
}

/** Compiles an index name whose template values cannot widen the read. */
export function compileIndex(
  source: string,
  compiler: Compiler,
): (scope: Scope) => Promise<string> {
  const template = compiler.template(source);
  return async scope =>
    (await template.render(scope, asName))
      .split(',')
      .map(name => name.trim())
      .join(',');
}
