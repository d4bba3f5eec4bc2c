import type { JsonObject } from '@backstage/types';
import type { Endpoint } from '@tributary/plugin-data-sources-common';
import { z } from 'zod';

const columnSchema = z.object({
  schema_name: z.string(),
  table_name: z.string(),
  column_name: z.string(),
  data_type: z.string(),
  is_view: z.coerce.boolean(),
  is_key: z.coerce.boolean(),
});

type Column = z.infer<typeof columnSchema>;

/** A JSONata expression for the primary key. */
function idOf(columns: Column[]): string | undefined {
  const keys = columns
    .filter(column => column.is_key)
    .map(({ column_name: name }) =>
      /^[a-z_]\w*$/i.test(name) ? name : `$lookup($, ${JSON.stringify(name)})`,
    );
  return keys.join(' & "/" & ') || undefined;
}

/** Turns the rows of a dialect's `columnsQuery` into tables to pick from. */
export function toEndpoints(rows: JsonObject[]): Endpoint[] {
  const tables = new Map<string, Column[]>();
  for (const row of rows) {
    const column = columnSchema.parse(row);
    const path = `${column.schema_name}.${column.table_name}`;
    const columns = tables.get(path) ?? [];
    columns.push(column);
    tables.set(path, columns);
  }
  return [...tables].map(([path, columns]) => {
    const [{ schema_name: schema, table_name: table, is_view }] = columns;
    return {
      path,
      summary: `${is_view ? 'View' : 'Table'} ${table}`,
      tags: [schema],
      parameters: [],
      fields: columns.map(column => ({
        path: column.column_name,
        type: column.data_type,
      })),
      isList: true,
      steps: [{ fetch: { schema, table } }],
      id: idOf(columns),
    };
  });
}
