import { InputError } from '@backstage/errors';
import type { JsonObject, JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import type { Compiler, Scope } from '@tributary/plugin-data-sources-node';

type Render = (scope: Scope) => Promise<JsonValue>;
type Path = Array<string | number>;

const EVERYTHING = { match_all: {} };
const BOUNDS = ['gt', 'gte', 'lt', 'lte', 'from', 'to'];
/** The places whose text the cluster parses as a query or a program. */
const CODE =
  /(^|\.)((simple_)?query_string\.query|wrapper\.query|script\.source|script\.script)$/;

function needsSince(value: JsonValue | undefined): boolean {
  return typeof value === 'string' && /{{.*\$since\b/s.test(value);
}

/** The clause for a full run, which reads from the beginning of time. */
function withoutSince(value: JsonValue): JsonValue {
  if (Array.isArray(value)) {
    return value.map(withoutSince);
  }
  if (!isJsonObject(value)) {
    return value;
  }
  const [[field, bounds] = []] = isJsonObject(value.range)
    ? Object.entries(value.range)
    : [];
  if (field && isJsonObject(bounds) && Object.values(bounds).some(needsSince)) {
    const rest = Object.entries(bounds).filter(([, v]) => !needsSince(v));
    // A range without bounds would still leave out documents that lack the field.
    return rest.some(([key]) => BOUNDS.includes(key))
      ? { range: { [field]: Object.fromEntries(rest) } }
      : EVERYTHING;
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, v]) => [key, withoutSince(v ?? null)]),
  );
}

function compileTemplate(source: string, root: Compiler, path: Path): Render {
  const compiler = root.at(...path);
  const isLowerBound =
    path.at(-3) === 'range' &&
    /^gte?$/.test(String(path.at(-1))) &&
    !path.includes('must_not');
  if (needsSince(source) && !isLowerBound) {
    compiler.refuse(
      '$since can only be the gt or gte of a range outside must_not, which a full run leaves out',
    );
  }
  if (CODE.test(path.join('.'))) {
    compiler.refuse(
      "cannot hold a template, whose value would be read as code. Use term, match or a script's params",
    );
  }
  const template = compiler.jsonTemplate(source);
  return async scope => {
    const value = (await template.render(scope)) ?? null;
    if ([value].flat().some(part => typeof part === 'object')) {
      throw new InputError(
        `\`${source}\` in the query gives ${value === null ? 'no value' : 'an object'}, but must give a string, a number, a boolean or a list of them. Filter such items out first`,
      );
    }
    return value;
  };
}

function compileValue(value: JsonValue, root: Compiler, path: Path): Render {
  if (typeof value === 'string' && value.includes('{{')) {
    return compileTemplate(value, root, path);
  }
  if (Array.isArray(value)) {
    const parts = value.map((v, at) => compileValue(v, root, [...path, at]));
    return scope => Promise.all(parts.map(render => render(scope)));
  }
  if (!isJsonObject(value)) {
    return async () => value;
  }
  const fields = Object.entries(value).map(([key, field = null]) => {
    if (key.includes('{{')) {
      root.at(...path, key).refuse('only values can be templates, not keys');
    }
    return { key, render: compileValue(field, root, [...path, key]) };
  });
  return async scope =>
    Object.fromEntries(
      await Promise.all(
        fields.map(async ({ key, render }) => [key, await render(scope)]),
      ),
    );
}

/** Compiles a query whose templates give values only, and never lose a condition. */
export function compileQuery(query: JsonObject, compiler: Compiler): Render {
  const clause = Object.keys(query).length > 0 ? query : EVERYTHING;
  const incremental = compileValue(clause, compiler, []);
  const full = compileValue(withoutSince(clause), compiler, []);
  return scope =>
    (scope.variables?.since === undefined ? full : incremental)(scope);
}
