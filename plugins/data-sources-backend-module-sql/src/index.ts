/**
 * Lets Tributary read from PostgreSQL, MySQL, MariaDB and SQL Server.
 *
 * @packageDocumentation
 */

export { dataSourcesModuleSql as default } from './module';
