import { InputError } from '@backstage/errors';
import { PassThrough } from 'node:stream';
import type { Connection } from 'tedious';
import { connectSqlServer } from './connectSqlServer';
import type { Dialect, Parameter, Session, SessionOptions } from './Dialect';
import { readOnlyTsql } from './readOnlyTsql';
import { inBatches, toRecords } from './rows';
import { sqlServerColumn, type SqlServerValue } from './sqlServerColumn';

export const sqlServerSyntax: Pick<Dialect, 'quote' | 'placeholder'> = {
  quote: name => `[${name.replaceAll(']', ']]')}]`,
  placeholder: position => `@p${position}`,
};
const { quote, placeholder } = sqlServerSyntax;

/** A CLR type, such as geography, has a user type, and is sent as bytes. */
const DESCRIBE = `
  SELECT name, IIF(system_type_id = 240, 'varbinary(max)', system_type_name), error_message
  FROM sys.dm_exec_describe_first_result_set(@text, @types, 0) ORDER BY column_ordinal`;

type Argument = {
  name: string;
  type: 'BigInt' | 'NVarChar';
  value: string | null;
};

function toArgument({ value, isRangeEnd }: Parameter, index: number): Argument {
  // A rowversion compares with a bigint, but not with text.
  const isInteger =
    (isRangeEnd || typeof value === 'number') && /^-?\d+$/.test(String(value));
  return {
    name: placeholder(index + 1).slice(1),
    type: isInteger ? 'BigInt' : 'NVarChar',
    value: value === null ? null : String(value),
  };
}

function declarationOf({ type, value }: Argument): string {
  const length = String(value).length > 4000 ? 'max' : 4000;
  return type === 'BigInt' ? 'bigint' : `nvarchar(${length})`;
}

async function* stream(
  connection: Connection,
  sql: string,
  values: Argument[],
): AsyncGenerator<SqlServerValue[]> {
  const { Request, TYPES } = await import('tedious');
  const rows = new PassThrough({ objectMode: true });
  const request = new Request(sql, error =>
    error ? rows.destroy(error) : rows.end(),
  );
  rows.on('drain', () => request.resume());
  values.forEach(({ name, type, value }) =>
    request.addParameter(name, TYPES[type], value),
  );
  request.on('row', (cells: Array<{ value: SqlServerValue }>) => {
    if (!rows.write(cells.map(cell => cell.value))) {
      request.pause();
    }
  });
  connection.execSql(request);
  yield* rows;
}

export async function openSqlServer(options: SessionOptions): Promise<Session> {
  const connection = await connectSqlServer(options);
  let isOpen = true;
  connection.on('end', () => (isOpen = false));
  const transact = (
    verb: 'beginTransaction' | 'rollbackTransaction',
  ): Promise<void> =>
    new Promise((resolve, reject) =>
      connection[verb](error => (error ? reject(error) : resolve())),
    );

  return {
    async *read({ text, parameters }) {
      const values = parameters.map(toArgument);
      const types = values.map(
        argument => `@${argument.name} ${declarationOf(argument)}`,
      );
      const query: Argument[] = [
        { name: 'text', type: 'NVarChar', value: readOnlyTsql(text) },
        { name: 'types', type: 'NVarChar', value: types.join(', ') },
      ];
      const columns = [];
      for await (const [name, type, error] of stream(
        connection,
        DESCRIBE,
        query,
      )) {
        if (error || !name) {
          throw new InputError(
            String(error ?? 'Give each column a name with AS'),
          );
        }
        columns.push(sqlServerColumn(String(name), String(type)));
      }

      // WITH RESULT SETS converts the columns of any query, and refuses a second result.
      const names = [...query, ...values].map(({ name }) => `@${name}`);
      const shape = columns.map(
        ({ name, sentAs }) => `${quote(name)} ${sentAs}`,
      );
      const sql = `EXEC sp_executesql ${names.join(', ')} WITH RESULT SETS ((${shape.join(', ')}))`;
      await transact('beginTransaction');
      for await (const batch of inBatches(
        stream(connection, sql, [...query, ...values]),
      )) {
        yield toRecords(columns, batch);
      }
      await transact('rollbackTransaction');
    },
    cancel: async () => void connection.cancel(),
    isOpen: () => isOpen,
    close: () => connection.close(),
  };
}
