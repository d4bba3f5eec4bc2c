import { mockServices } from '@backstage/backend-test-utils';
import createKnex from 'knex';
import { databases } from '../__testUtils__';
import { migrationsDirectory, openDatabase } from './openDatabase';

describe('openDatabase', () => {
  it.each(databases.eachSupportedId())('migrates %s up and down', async id => {
    const knex = await databases.init(id);

    await openDatabase(mockServices.database({ knex }));
    expect(await knex.schema.hasTable('objects')).toBe(true);

    await knex.migrate.rollback({ directory: migrationsDirectory }, true);
    expect(await knex.schema.hasTable('objects')).toBe(false);
    await openDatabase(mockServices.database({ knex }));
  });

  it('refuses another client, and names the setting', async () => {
    const knex = createKnex({ client: 'mysql2' });
    await expect(openDatabase(mockServices.database({ knex }))).rejects.toThrow(
      /'mysql2'.*backend.database.plugin.data-sources.client/,
    );
  });
});
