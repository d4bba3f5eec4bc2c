import type { JsonValue } from '@backstage/types';

/**
 * What an expression or template is evaluated against.
 *
 * @public
 */
export interface Scope {
  item?: JsonValue;
  /** By name, without the `$`. */
  variables?: Record<string, JsonValue | undefined>;
}

/**
 * A compiled JSONata expression.
 *
 * @public
 */
export interface Expression {
  readonly source: string;
  evaluate(scope: Scope): Promise<JsonValue | undefined>;
  /** Whether the value is true by JSONata's rules. */
  test(scope: Scope): Promise<boolean>;
  /**
   * Evaluates to a list: one match is a list of one, and null or an empty list
   * on the way is an empty one. Throws when a field is not there.
   */
  select(scope: Scope): Promise<JsonValue[]>;
}

/**
 * Compiled text with `{{ … }}` parts.
 *
 * @public
 */
export interface Template {
  readonly source: string;
  /** Whether it is one `{{ … }}` with nothing around it. */
  readonly isWhole: boolean;
  /**
   * Fills in the parts, passing each value through `encode`. Throws unless
   * every value is a string, a number or a boolean.
   */
  render(scope: Scope, encode?: (value: string) => string): Promise<string>;
}

/**
 * A compiled JSON value whose strings are templates. A string that is one whole
 * template keeps the type of its value.
 *
 * @public
 */
export interface JsonTemplate {
  render(scope: Scope): Promise<JsonValue | undefined>;
}

/**
 * Compiles the parts of a definition. It knows its place in that definition,
 * so that every refusal names the field to fix.
 *
 * @public
 */
export interface Compiler {
  /** The compiler for a key or index below this place. */
  at(...path: Array<string | number>): Compiler;
  /** The compiler for this place, with more variables in scope. */
  withVariables(...names: string[]): Compiler;
  expression(source: string): Expression;
  template(source: string): Template;
  jsonTemplate(value: JsonValue): JsonTemplate;
  /** Refuses the definition, naming this place. */
  refuse(message: string): never;
}
