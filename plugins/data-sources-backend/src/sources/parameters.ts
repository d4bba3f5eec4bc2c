import { InputError } from '@backstage/errors';
import type {
  DataSource,
  Parameter,
} from '@tributary/plugin-data-sources-common';
import type { Compiler, Expression } from '@tributary/plugin-data-sources-node';
import { describeItem, ExpressionError } from '../expressions';
import { LimitError, limits } from '../limits';
import type { Inputs } from '../pipeline';
import { forEachInBatches } from '../streams';

type Value = NonNullable<Parameter['default']>;

/** A value for each parameter. */
export type Values = Record<string, Value>;

const RESERVED = [
  'parent',
  'start',
  'end',
  'since',
  'event',
  'headers',
  'records',
];
const VARIABLE = /{{\s*\$(\w+)\s*}}/g;

export interface CompiledParameter extends Omit<Parameter, 'value'> {
  name: string;
  value?: Expression;
}

export function compileParameters(
  { spec }: DataSource,
  root: Compiler,
): CompiledParameter[] {
  return Object.entries(spec.parameters ?? {}).map(([name, parameter]) => {
    const compiler = root.at('parameters', name);
    if (!/^[a-zA-Z]\w*$/.test(name) || RESERVED.includes(name)) {
      compiler.refuse(
        `must be letters, digits and underscores, and none of ${RESERVED.join(', ')}`,
      );
    }
    const value =
      parameter.value === undefined
        ? undefined
        : compiler.at('value').expression(parameter.value);
    return { ...parameter, name, value };
  });
}

async function valuesOf(
  parameter: CompiledParameter,
  inputs: Inputs,
): Promise<Value[]> {
  const {
    name,
    from,
    value: expression,
    values = [parameter.default ?? ''],
  } = parameter;
  if (!from || !expression) {
    return values;
  }
  const found: Value[] = [];
  await forEachInBatches(inputs.scan(from), async ({ data }) => {
    for (const value of [await expression.evaluate({ item: data })].flat()) {
      if (typeof value === 'object' && value !== null) {
        throw new ExpressionError(
          `parameters.${name}.value gives an object for ${describeItem(data)}, but must give strings or numbers`,
        );
      }
      if (value !== undefined && value !== null) {
        found.push(value);
      }
    }
  });
  return found;
}

function combine(
  combinations: Values[],
  name: string,
  values: Value[],
): Values[] {
  const distinct = [
    ...new Map(values.map(value => [`${value}`, value])).values(),
  ];
  if (combinations.length * distinct.length > limits.parameterCombinations) {
    throw new LimitError(
      `The parameters have more than ${limits.parameterCombinations} combinations of values. Use a flatten step instead`,
    );
  }
  return combinations.flatMap(rest =>
    distinct.map(value => ({ ...rest, [name]: value })),
  );
}

/** Every combination of the parameters' values, but for those that are `given`. */
export async function listCombinations(
  parameters: CompiledParameter[],
  inputs: Inputs,
  given: Values = {},
): Promise<Values[]> {
  const unknown = Object.keys(given).find(
    name => !parameters.some(p => p.name === name),
  );
  if (unknown !== undefined) {
    throw new InputError(
      `parameters: the source has no parameter '${unknown}'`,
    );
  }
  let combinations: Values[] = [{}];
  for (const parameter of parameters) {
    const { name } = parameter;
    const values = Object.hasOwn(given, name)
      ? [given[name]]
      : await valuesOf(parameter, inputs);
    combinations = combine(combinations, name, values);
  }
  return combinations;
}

/** Fills parameters into the name of an integration, as in `k8s-{{ $cluster }}`. */
export function fillName(
  name: string,
  values: Partial<Record<string, unknown>>,
): string {
  return name.replace(
    VARIABLE,
    (part, variable: string) => `${values[variable] ?? part}`,
  );
}

/** What such a name can be, as far as the definition itself lists the values. */
export function listedNamesOf(name: string, { spec }: DataSource): string[] {
  return [...name.matchAll(VARIABLE)]
    .reduce<Values[]>(
      (combinations, [, variable]) => {
        const parameter = spec.parameters?.[variable];
        const values = parameter?.values ?? [parameter?.default ?? []].flat();
        return combine(combinations, variable, values);
      },
      [{}],
    )
    .map(values => fillName(name, values));
}
