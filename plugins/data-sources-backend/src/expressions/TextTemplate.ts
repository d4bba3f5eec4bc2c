import type { JsonValue } from '@backstage/types';
import type { Scope, Template } from '@tributary/plugin-data-sources-node';
import { describeItem } from './describeItem';
import { shorten } from './shorten';
import { ExpressionError } from './ExpressionError';
import { JsonataExpression } from './JsonataExpression';

const MOST_INNER_CLOSINGS = 50;

/**
 * `}}` also ends nested objects and may stand in strings, so a part ends at the
 * first one before which it parses.
 */
function parsePart(text: string): [JsonataExpression, string] {
  let firstError: unknown;
  let end = text.indexOf('}}');
  for (let tries = 0; end >= 0 && tries < MOST_INNER_CLOSINGS; tries++) {
    try {
      const expression = new JsonataExpression(text.slice(0, end).trim());
      return [expression, text.slice(end + 2)];
    } catch (error) {
      firstError ??= error;
      end = text.indexOf('}}', end + 1);
    }
  }
  throw (
    firstError ?? new ExpressionError(`\`{{${shorten(text)}\` lacks its \`}}\``)
  );
}

export class TextTemplate implements Template {
  readonly source: string;
  readonly expressions: JsonataExpression[] = [];
  /** The text before each expression, and after the last. */
  readonly #literals: string[] = [];

  /** @throws ExpressionError when a part does not parse */
  constructor(source: string) {
    this.source = source;
    let rest = source;
    for (let at = rest.indexOf('{{'); at >= 0; at = rest.indexOf('{{')) {
      const [expression, after] = parsePart(rest.slice(at + 2));
      this.#literals.push(rest.slice(0, at));
      this.expressions.push(expression);
      rest = after;
    }
    this.#literals.push(rest);
  }

  get isWhole(): boolean {
    return this.expressions.length === 1 && this.#literals.join('') === '';
  }

  async render(
    scope: Scope,
    encode: (value: string) => string = String,
  ): Promise<string> {
    return this.#join(await this.#evaluate(scope), scope, encode);
  }

  /** A whole template's value, or text; nothing when a part has no value. */
  async renderValue(scope: Scope): Promise<JsonValue | undefined> {
    const values = await this.#evaluate(scope);
    if (this.isWhole) {
      return values[0];
    }
    return values.some(value => value === undefined || value === null)
      ? undefined
      : this.#join(values, scope, String);
  }

  async #evaluate(scope: Scope): Promise<Array<JsonValue | undefined>> {
    const values: Array<JsonValue | undefined> = [];
    for (const expression of this.expressions) {
      values.push(await expression.evaluate(scope));
    }
    return values;
  }

  #join(
    values: Array<JsonValue | undefined>,
    scope: Scope,
    encode: (value: string) => string,
  ): string {
    return values.reduce<string>((text, value, index) => {
      if (value === undefined || typeof value === 'object') {
        const found = value ? 'a list or an object' : 'no value';
        throw new ExpressionError(
          `\`{{ ${shorten(this.expressions[index].source)} }}\` gives ${found} for ${describeItem(scope.item)}, but must give a string, number or boolean`,
        );
      }
      return text + encode(String(value)) + this.#literals[index + 1];
    }, this.#literals[0]);
  }
}
