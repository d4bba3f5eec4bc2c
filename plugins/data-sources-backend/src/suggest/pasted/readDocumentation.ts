import type { JsonValue } from '@backstage/types';
import {
  type EndpointParameter,
  isJsonObject,
  parseJson,
} from '@tributary/plugin-data-sources-common';
import { detectRecords, wordOf } from '../../connectors';
import { idOf, type Operation, PAGING_WORDS } from '../../openapi';
import { BOUNDS } from '../addDateRange';

/** The last JSON that starts a line, which in documentation is the answer. */
function exampleIn(text: string): JsonValue | undefined {
  const starts = [...text.matchAll(/^[{[]/gm)].slice(-5).reverse();
  for (const { index, 0: opening } of starts) {
    try {
      return parseJson(
        text.slice(index, text.lastIndexOf(opening === '{' ? '}' : ']') + 1),
      );
    } catch {
      continue;
    }
  }
  return undefined;
}

/** The parameters for paging and dates, where they start a line or a table's row. */
function parametersIn(text: string): EndpointParameter[] {
  const patterns = [...Object.values(PAGING_WORDS), ...Object.values(BOUNDS)];
  return [
    ...text.matchAll(/^[ \t|*`-]{0,12}([a-z$][\w[\]]*)(.*)$|`([\w[\]]+)`/gm),
  ]
    .map(([, first, description, quoted]) => ({
      name: first ?? quoted,
      description,
    }))
    .filter(({ name }) => patterns.some(pattern => pattern.test(wordOf(name))))
    .map(({ name, description = '' }) => ({
      name,
      in: 'query',
      required: false,
      format: /YYYY-MM-DD(?!T)/i.test(description) ? 'date' : undefined,
      description,
    }));
}

/** What prose and an example say of an operation that no spec describes. */
export function readDocumentation(
  text: string,
  path: string,
): Partial<Operation> {
  const example = exampleIn(text);
  const { found } =
    isJsonObject(example) && !('id' in example)
      ? detectRecords(example, { pathname: path })
      : { found: undefined };
  const list =
    found?.path.reduce<JsonValue | undefined>(
      (value, key) => (isJsonObject(value) ? value[key] : undefined),
      example,
    ) ?? example;
  const [record] = [list].flat();
  const fields = Object.entries(isJsonObject(record) ? record : {}).map(
    ([key, value]) => ({ path: key, type: typeof value }),
  );
  return {
    parameters: parametersIn(text),
    fields,
    id: idOf(fields, wordOf(path.split('/').at(-1) ?? '')),
    records: found?.expression ?? (isJsonObject(example) ? '$' : undefined),
  };
}
