import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { forEachInBatches } from '../streams';
import type { ObjectView } from './ObjectView';

function toCell(value: JsonValue | undefined): string {
  const text =
    typeof value === 'object' && value !== null
      ? JSON.stringify(value)
      : `${value ?? ''}`;
  // A spreadsheet runs a cell that starts so as a formula.
  const safe =
    typeof value === 'string' && /^\s*[=+\-@]|^[\t\r]/.test(text)
      ? `'${text}`
      : text;
  return typeof value === 'number' ? safe : `"${safe.replaceAll('"', '""')}"`;
}

function toRow(values: Array<JsonValue | undefined>): string {
  return `${values.map(toCell).join()}\r\n`;
}

/** One column for each top-level field, after the object's id. */
export async function* toCsv(view: ObjectView): AsyncGenerator<string> {
  const keys = new Set<string>();
  await forEachInBatches(view.scan(), ({ data }) => {
    (isJsonObject(data) ? Object.keys(data) : ['value']).forEach(key =>
      keys.add(key),
    );
  });
  // The mark makes Excel read it as UTF-8.
  yield `\ufeff${toRow(['_id', ...keys])}`;
  for await (const objects of view.scan()) {
    yield objects
      .map(({ id, data }) => {
        const fields = isJsonObject(data) ? data : { value: data };
        return toRow([
          id,
          ...[...keys].map(key =>
            Object.hasOwn(fields, key) ? fields[key] : undefined,
          ),
        ]);
      })
      .join('');
  }
}

/** A list of `{id, data}`. */
export async function* toJson(view: ObjectView): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const objects of view.scan()) {
    yield (
      separator +
      objects.map(({ id, data }) => JSON.stringify({ id, data })).join(',\n')
    );
    separator = ',\n';
  }
  yield ']\n';
}
