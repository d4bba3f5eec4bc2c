import { InputError } from '@backstage/errors';
import type { JsonObject, JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import type {
  Compiler,
  JsonTemplate,
} from '@tributary/plugin-data-sources-node';
import { z } from 'zod';
import { limits } from '../limits';
import { ExpressionError } from './ExpressionError';
import { FUNCTIONS } from './functions';
import { JsonataExpression } from './JsonataExpression';
import { shorten } from './shorten';
import { TextTemplate } from './TextTemplate';

type Path = readonly PropertyKey[];

/** The keys under which nothing is an ordinary answer. */
const MAY_GIVE_NOTHING: Path = [
  'pagination',
  'error',
  'records',
  'deleted',
  'query',
];

function placed(path: Path, message: string): string {
  return path.length ? `${z.core.toDotPath(path)}: ${message}` : message;
}

export class DefinitionCompiler implements Compiler {
  constructor(
    private readonly path: Path = [],
    private readonly variables: readonly string[] = [],
    private readonly compiled = new Map<JsonataExpression, Path>(),
  ) {}

  at(...path: Array<string | number>): DefinitionCompiler {
    return new DefinitionCompiler(
      [...this.path, ...path],
      this.variables,
      this.compiled,
    );
  }

  withVariables(...names: string[]): DefinitionCompiler {
    return new DefinitionCompiler(
      this.path,
      [...this.variables, ...names],
      this.compiled,
    );
  }

  /** Names the expressions, below here or above, that have been evaluated but never to a value. */
  warnings(): string[] {
    return [...this.compiled]
      .filter(
        ([{ hasHadValue }, path]) =>
          hasHadValue === false &&
          !path.some(key => MAY_GIVE_NOTHING.includes(key)),
      )
      .map(([{ source }, path]) =>
        placed(
          path,
          `\`${shorten(source)}\` never has a value. Check the field names against the sample`,
        ),
      );
  }

  refuse(message: string): never {
    throw new InputError(placed(this.path, message));
  }

  /** Parses the value at this place, or refuses it with each bad field named. */
  parse<T>(schema: z.ZodType<T>, value: unknown): T {
    const result = schema.safeParse(value, {
      error: issue =>
        issue.code === 'invalid_type' && issue.input === undefined
          ? 'is required'
          : undefined,
    });
    if (!result.success) {
      throw new InputError(
        result.error.issues
          .slice(0, 10)
          .map(issue => placed([...this.path, ...issue.path], issue.message))
          .join('; '),
      );
    }
    return result.data;
  }

  expression(source: string): JsonataExpression {
    const expression = this.#compile(JsonataExpression, source);
    this.#checkVariables(expression);
    return expression;
  }

  template(source: string): TextTemplate {
    const template = this.#compile(TextTemplate, source);
    template.expressions.forEach(part => this.#checkVariables(part));
    return template;
  }

  jsonTemplate(value: JsonValue): JsonTemplate {
    if (typeof value === 'string' && value.includes('{{')) {
      const template = this.template(value);
      return { render: scope => template.renderValue(scope) };
    }
    if (Array.isArray(value)) {
      const elements = value.map((element, index) =>
        this.at(index).jsonTemplate(element),
      );
      return {
        async render(scope) {
          const list: Array<JsonValue | undefined> = [];
          for (const element of elements) {
            list.push(await element.render(scope));
          }
          return list.filter(element => element !== undefined);
        },
      };
    }
    if (isJsonObject(value)) {
      const fields = Object.entries(value).map(([key, field]) => ({
        key,
        template: this.at(key).jsonTemplate(field ?? null),
      }));
      return {
        async render(scope) {
          const object: JsonObject = {};
          for (const { key, template } of fields) {
            const field = await template.render(scope);
            if (field !== undefined) {
              object[key] = field;
            }
          }
          return object;
        },
      };
    }
    return { render: async () => value };
  }

  #compile<T>(Compiled: new (source: string) => T, source: string): T {
    if (source.length > limits.expressionLength) {
      this.refuse(`is longer than ${limits.expressionLength} characters`);
    }
    try {
      return new Compiled(source);
    } catch (error) {
      if (error instanceof ExpressionError) {
        this.refuse(error.message);
      }
      throw error;
    }
  }

  #checkVariables(expression: JsonataExpression): void {
    this.compiled.set(expression, this.path);
    const unknown = expression.freeVariables.find(
      name => !FUNCTIONS.has(name) && !this.variables.includes(name),
    );
    if (unknown !== undefined) {
      const known = this.variables.map(name => `$${name}`).join(', ');
      this.refuse(
        `$${unknown} is not a known variable or function. Fields are written without a $${known && `, and the variables here are ${known}`}`,
      );
    }
  }
}
