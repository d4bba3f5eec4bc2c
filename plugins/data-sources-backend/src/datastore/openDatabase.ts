import {
  type DatabaseService,
  resolvePackagePath,
} from '@backstage/backend-plugin-api';
import type { Knex } from 'knex';
import { dialectOf } from './dialects';

/** The plugin's database, or a transaction on it. */
export type Database = Knex;

export const migrationsDirectory = resolvePackagePath(
  '@tributary/plugin-data-sources-backend',
  'migrations',
);

export async function openDatabase(
  service: DatabaseService,
): Promise<Database> {
  const knex = await service.getClient();
  await dialectOf(knex).prepare(knex);
  if (!service.migrations?.skip) {
    await knex.migrate.latest({ directory: migrationsDirectory });
  }
  return knex;
}
