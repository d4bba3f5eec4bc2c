import { InputError } from '@backstage/errors';
import type { Compiler, Scope } from '@tributary/plugin-data-sources-node';
import type { Parameter } from './dialects/Dialect';

/** Writes SQL text, in which `bind` gives the placeholder of each value. */
export type SqlTemplate = (
  scope: Scope,
  bind: (parameter: Parameter) => string,
) => Promise<string>;

/** A template, a string, a quoted name or a comment. */
const TOKEN =
  /(\{\{[^]*?(?:\}\}(?!\})|$)|(?:\bN)?(?:'[^']*')+|"[^"]*"|`[^`]*`|--.*|\/\*[^]*?(?:\*\/|$))/;
const BOUND = /^\{\{\s*\$(since|start|end)\s*\}\}$/;

function compileToken(token: string, compiler: Compiler): SqlTemplate {
  if (!token.includes('{{') || /^(--|\/\*)/.test(token)) {
    return async () => token;
  }
  if (/^["`]/.test(token)) {
    compiler.refuse(
      `${token} is a name, and only values can be filled in. For a value, leave out the quotes`,
    );
  }
  // A string that holds templates is bound as a whole.
  const source = token.startsWith('{{')
    ? token
    : token.slice(token.indexOf("'") + 1, -1).replaceAll("''", "'");
  const template = compiler.jsonTemplate(source);
  const isRangeEnd = BOUND.test(source);
  return async (scope, bind) => {
    const value = await template.render(scope);
    if (value === undefined || (value !== null && typeof value === 'object')) {
      throw new InputError(
        `\`${source}\` gives ${value ? 'a list or an object' : 'no value'}, but must give a string, number, boolean or null`,
      );
    }
    return bind({ value, isRangeEnd });
  };
}

/** Compiles SQL with `{{ … }}` parts, whose values never become SQL text. */
export function compileSql(sql: string, compiler: Compiler): SqlTemplate {
  const parts = sql.split(TOKEN).map(token => compileToken(token, compiler));
  return async (scope, bind) => {
    let text = '';
    for (const part of parts) {
      text += await part(scope, bind);
    }
    return text;
  };
}
