import type { JsonValue } from '@backstage/types';
import { CellText, type ColumnConfig } from '@backstage/ui';
import {
  type DataObject,
  type FieldSetting,
  isJsonObject,
} from '@tributary/plugin-data-sources-common';
import { textOf } from '../forms/FormSchema';

const DEFAULT_COLUMNS = 6;
const CELL_LENGTH = 200;

/** The values of an object by dotted path, two levels deep. */
function cellsOf(data: JsonValue): Map<string, JsonValue | undefined> {
  const entries = isJsonObject(data)
    ? Object.entries(data)
    : [['value', data] as const];
  return new Map(
    entries.flatMap(([key, value]): Array<[string, JsonValue | undefined]> =>
      isJsonObject(value)
        ? Object.entries(value).map(([inner, one]) => [`${key}.${inner}`, one])
        : [[key, value]],
    ),
  );
}

export function pathsOf(objects: DataObject[]): string[] {
  return [...new Set(objects.flatMap(({ data }) => [...cellsOf(data).keys()]))];
}

/** The first paths that hold plain values and do not repeat the id. */
export function defaultPathsOf(objects: DataObject[]): string[] {
  const rows = objects.map(({ id, data }) => ({ id, cells: cellsOf(data) }));
  const isTelling = (path: string): boolean =>
    path !== 'apiVersion' &&
    rows.some(
      ({ id, cells }) =>
        typeof (cells.get(path) ?? null) !== 'object' &&
        textOf(cells.get(path)) !== id,
    );
  return pathsOf(objects).filter(isTelling).slice(0, DEFAULT_COLUMNS);
}

export function objectColumns(
  objects: DataObject[],
  paths: string[],
  fields: FieldSetting[] = [],
): ColumnConfig<DataObject>[] {
  const idLength = Math.max(4, ...objects.map(({ id }) => id.length));
  return [
    {
      id: 'id',
      label: 'Id',
      isRowHeader: true,
      minWidth: Math.min(idLength, 36) * 8 + 32,
      cell: ({ id }) => <CellText title={id} />,
    },
    ...paths.map(path => ({
      id: `data.${path}`,
      label:
        fields.find(field => (field.name ?? field.path) === path)?.title ??
        path,
      minWidth: 120,
      cell: ({ data }: DataObject) => (
        <CellText
          title={textOf(cellsOf(data).get(path) ?? '').slice(0, CELL_LENGTH)}
        />
      ),
    })),
  ];
}
