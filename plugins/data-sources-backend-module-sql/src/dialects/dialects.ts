import type { SqlSettings } from '../sqlSettings';
import type { Dialect } from './Dialect';
import { openMysql } from './openMysql';
import { openPostgres } from './openPostgres';
import { openSqlServer, sqlServerSyntax } from './openSqlServer';

/** Each driver is loaded when its first session opens. */
export const dialects: Record<SqlSettings['dialect'], Dialect> = {
  postgres: {
    quote: name => `"${name.replaceAll('"', '""')}"`,
    placeholder: position => `$${position}`,
    versionQuery: `SELECT 'PostgreSQL ' || current_setting('server_version') AS version`,
    // information_schema lacks materialized views, and hides keys from a login that only reads.
    columnsQuery: `
      SELECT n.nspname AS schema_name, c.relname AS table_name, a.attname AS column_name,
        format_type(a.atttypid, NULL) AS data_type, c.relkind IN ('v', 'm') AS is_view,
        a.attnum = ANY (k.conkey) AS is_key
      FROM pg_class c
      JOIN pg_namespace n ON n.oid = c.relnamespace
      JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
      LEFT JOIN pg_constraint k ON k.conrelid = c.oid AND k.contype = 'p'
      WHERE c.relkind IN ('r', 'p', 'f', 'v', 'm') AND NOT c.relispartition
        AND n.nspname !~ '^(pg_|information_schema$)'
        AND has_column_privilege(c.oid, a.attnum, 'SELECT')
      ORDER BY 1, 2, a.attnum`,
    open: openPostgres,
  },
  mysql: {
    quote: name => `\`${name.replaceAll('`', '``')}\``,
    placeholder: () => '?',
    versionQuery: `SELECT CONCAT(IF(VERSION() LIKE '%MariaDB%', 'MariaDB ', 'MySQL '), SUBSTRING_INDEX(VERSION(), '-', 1)) AS version`,
    columnsQuery: `
      SELECT table_schema AS schema_name, table_name AS table_name, column_name AS column_name,
        data_type AS data_type, column_key = 'PRI' AS is_key,
        table_name IN (SELECT table_name FROM information_schema.views WHERE table_schema = DATABASE()) AS is_view
      FROM information_schema.columns
      WHERE table_schema = DATABASE()
      ORDER BY 2, ordinal_position`,
    open: openMysql,
  },
  sqlserver: {
    ...sqlServerSyntax,
    versionQuery: `SELECT CONCAT('SQL Server ', CAST(SERVERPROPERTY('ProductVersion') AS nvarchar(128))) AS version`,
    columnsQuery: `
      SELECT SCHEMA_NAME(o.schema_id) AS schema_name, o.name AS table_name, c.name AS column_name,
        COALESCE(TYPE_NAME(c.user_type_id), 'unknown') AS data_type,
        IIF(o.type = 'V', 1, 0) AS is_view, IIF(k.column_id IS NULL, 0, 1) AS is_key
      FROM sys.objects o
      JOIN sys.columns c ON c.object_id = o.object_id
      LEFT JOIN sys.indexes i ON i.object_id = o.object_id AND i.is_primary_key = 1
      LEFT JOIN sys.index_columns k
        ON k.object_id = o.object_id AND k.index_id = i.index_id AND k.column_id = c.column_id
      WHERE o.type IN ('U', 'V') AND o.is_ms_shipped = 0
      ORDER BY 1, 2, c.column_id`,
    open: openSqlServer,
  },
};
