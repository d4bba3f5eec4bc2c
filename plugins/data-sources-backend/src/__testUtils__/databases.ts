import { TestDatabases } from '@backstage/backend-test-utils';

jest.setTimeout(60_000);

/** SQLite, and PostgreSQL too when the environment names a server. */
export const databases = TestDatabases.create({
  ids: ['SQLITE_3', 'POSTGRES_15'],
  disableDocker: true,
});
