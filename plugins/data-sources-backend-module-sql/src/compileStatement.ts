import type { Compiler, Scope } from '@tributary/plugin-data-sources-node';
import { compileSql, type SqlTemplate } from './compileSql';
import type { Dialect, Parameter, Statement } from './dialects/Dialect';
import type { SqlRequest } from './sqlRequest';

/** MySQL and MariaDB run what stands in a comment that opens with `!` or `M!`. */
const COMMENT = /--.*|\/\*(?!M?!)[^]*?(?:\*\/|$)/g;

function compileQuery(query: string, compiler: Compiler): SqlTemplate {
  if (!/^[\s(;]*(select|with)\b/i.test(query.replace(COMMENT, ' '))) {
    compiler.refuse('must be one query that starts with SELECT or WITH');
  }
  if (/\{\{\s*\$since\s*\}\}/.test(query)) {
    compiler.refuse(
      'cannot hold $since, which a full run lacks. Name the column in `since`, or put the condition in `where`',
    );
  }
  return compileSql(query.trim().replace(/^;|;$/g, ''), compiler);
}

export function compileStatement(
  request: SqlRequest,
  compiler: Compiler,
): (dialect: Dialect, scope: Scope) => Promise<Statement> {
  const { schema, table, columns, since } = request;
  const query =
    request.query === undefined
      ? undefined
      : compileQuery(request.query, compiler.at('query'));
  const conditions = [request.where ?? []].flat().map(condition => ({
    needsSince: /\$since\b/.test(condition),
    write: compileSql(condition, compiler.at('where')),
  }));
  const sinceValue = since && compileSql('{{ $since }}', compiler.at('since'));

  return async ({ quote, placeholder }, scope) => {
    const parameters: Parameter[] = [];
    const bind = (parameter: Parameter): string =>
      placeholder(parameters.push(parameter));
    const isFull = scope.variables?.since === undefined;

    const inner = await query?.(scope, bind);
    const tests: string[] = [];
    for (const { needsSince, write } of conditions) {
      if (!(needsSince && isFull)) {
        // The line break ends a trailing comment.
        tests.push(`(${await write(scope, bind)}\n)`);
      }
    }
    if (since && sinceValue && !isFull) {
      tests.push(`${quote(since)} >= ${await sinceValue(scope, bind)}`);
    }
    if (inner && !columns && tests.length === 0) {
      return { text: inner, parameters };
    }

    const from = inner
      ? `(${inner}\n) AS q`
      : [schema ?? [], table ?? []].flat().map(quote).join('.');
    const list = columns?.map(quote).join(', ') ?? '*';
    const where = tests.length > 0 ? ` WHERE ${tests.join(' AND ')}` : '';
    return { text: `SELECT ${list} FROM ${from}${where}`, parameters };
  };
}
