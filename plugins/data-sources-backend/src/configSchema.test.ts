import { loadConfigSchema } from '@backstage/config-loader';
import { resolve } from 'node:path';

it('marks every secret in config.d.ts', async () => {
  const schema = await loadConfigSchema({
    dependencies: [],
    packagePaths: [resolve(__dirname, '../package.json')],
  });
  const baseUrl = 'http://portal.test';
  const dataSources = {
    admins: ['group:default/platform'],
    encryptionKeys: ['key-1'],
    secrets: { git: { hosts: ['git.test'], token: 'token-1' } },
  };

  const secrets: unknown[] = [];
  schema.process(
    [
      {
        context: 'test',
        data: {
          app: { baseUrl },
          backend: {
            baseUrl,
            database: { client: 'better-sqlite3', connection: {} },
          },
          dataSources,
        },
      },
    ],
    {
      visibility: ['secret'],
      valueTransform: value => {
        secrets.push(value);
        return value;
      },
    },
  );

  expect(secrets).toEqual(['key-1', 'token-1']);
}, 120_000);
