import type { Connector } from '@tributary/plugin-data-sources-node';
import { compileStatement } from './compileStatement';
import { secretsOf } from './secretsOf';
import { SqlConnection } from './SqlConnection';
import { type SqlRequest, sqlRequestSchema } from './sqlRequest';
import { type SqlSettings, sqlSettingsSchema } from './sqlSettings';

export const sqlConnector: Connector<SqlSettings, SqlRequest, SqlConnection> = {
  type: 'sql',
  title: 'SQL database',
  description:
    'Reads a table, a view or a query from PostgreSQL, MySQL, MariaDB or SQL Server.',
  settingsSchema: sqlSettingsSchema,
  requestSchema: sqlRequestSchema,
  secretsOf,
  connect: options => new SqlConnection(options),
  compile(request, compiler) {
    const render = compileStatement(request, compiler);
    return {
      async *read(connection, context) {
        const statement = await render(connection.dialect, context.scope);
        const target = request.table ?? 'query';
        for await (const records of connection.read(statement, {
          ...context,
          target,
        })) {
          yield { records, isFrozen: true };
        }
      },
    };
  },
};
