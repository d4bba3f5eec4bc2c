import { InputError } from '@backstage/errors';
import type { JsonObject, JsonValue } from '@backstage/types';

export const BATCH_ROWS = 1000;

export interface Column<T> {
  name: string;
  decode(value: T): JsonValue;
}

export function toRecords<T>(
  columns: Array<Column<T>>,
  rows: Array<Array<T | null>>,
): JsonObject[] {
  const names = columns.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) {
    throw new InputError(
      `The query gives two columns named '${twice}'. Rename one with AS`,
    );
  }
  return rows.map(row =>
    Object.fromEntries(
      row.map((value, index) => [
        names[index],
        value === null ? null : columns[index].decode(value),
      ]),
    ),
  );
}

/** The last batch may be empty. */
export async function* inBatches<T>(
  rows: AsyncIterable<T>,
): AsyncGenerator<T[]> {
  let batch: T[] = [];
  for await (const row of rows) {
    if (batch.push(row) === BATCH_ROWS) {
      yield batch;
      batch = [];
    }
  }
  yield batch;
}
