import { createMockDirectory } from '@backstage/backend-test-utils';
import { serve } from '@tributary/demo-api';
import {
  databases,
  definition,
  KEY,
  startPlugin,
  things,
} from '../__testUtils__';
import { CLIENT_SECRET, startIssuer } from '../__testUtils__/startIssuer';

const directory = createMockDirectory();
const steps = [{ fetch: { path: '/things' } }];

describe.each(databases.eachSupportedId())('secrets on %s', id => {
  /** Starts the portal anew with some settings, and does `work` there. */
  async function during(knex, dataSources, work) {
    const plugin = await startPlugin(knex, { dataSources });
    try {
      return await work(plugin);
    } finally {
      await plugin.stop();
    }
  }
  const tryOut = integration => async plugin =>
    (await plugin.dataset('Source', { integration, steps })).dryRun();

  it('move to the first key at start-up, and are not stored when echoed', async () => {
    const knex = await databases.init(id);
    const newKey = Buffer.alloc(32, 2).toString('base64');
    const api = await serve(({ headers }) => ({
      json: things(1, () => ({ echo: headers.authorization })),
    }));
    try {
      const settings = { baseUrl: api.url, auth: { type: 'bearer' } };
      const read = tryOut(
        await during(knex, {}, plugin =>
          plugin.integration(settings, { token: 'sesame' }),
        ),
      );
      const locked = await during(knex, { encryptionKeys: [newKey] }, read);
      expect(locked.message).toMatch(/restore the key/);
      await during(knex, { encryptionKeys: [newKey, KEY] }, () => {});
      const run = await during(knex, { encryptionKeys: [newKey] }, read);
      expect(api.requests[0].headers.authorization).toBe('Bearer sesame');
      expect(run.objects[0].data.echo).toBe('Bearer [redacted]');
    } finally {
      api.close();
    }
  });

  it('from the configuration rotate too, for a file that reaches its own hosts', async () => {
    const knex = await databases.init(id);
    const issuer = await startIssuer();
    const api = await serve(() => ({ json: things(1) }));
    const auth = {
      type: 'oauth2',
      issuer: issuer.url,
      clientId: 'basic',
      grant: 'refreshToken',
    };
    const spec = { type: 'http', baseUrl: api.url, auth };
    directory.setContent({
      'a.yaml': JSON.stringify(definition('Integration', 'filed', spec)),
    });
    const settings = refreshToken => ({
      definitions: [directory.resolve('a.yaml')],
      network: { allow: [] },
      secrets: {
        filed: {
          hosts: ['127.0.0.1'],
          clientSecret: CLIENT_SECRET,
          refreshToken,
        },
      },
    });
    try {
      const first = settings(await issuer.refreshToken());
      const keyless = await during(
        knex,
        { ...first, encryptionKeys: [] },
        tryOut('filed'),
      );
      expect(keyless.message).toMatch(/encryptionKeys/);
      expect(issuer.issued).toEqual([]);

      for (const given of [
        first,
        first,
        settings(await issuer.refreshToken()),
      ]) {
        expect((await during(knex, given, tryOut('filed'))).status).toBe(
          'succeeded',
        );
      }
      const replaced = await during(
        knex,
        settings('not-a-token'),
        tryOut('filed'),
      );
      expect(replaced.message).toMatch(/invalid_grant/);

      const unfiled = await during(knex, first, async plugin =>
        tryOut(await plugin.integration(spec, { refreshToken: 'x' }))(plugin),
      );
      expect(unfiled.message).toMatch(/network\.allow/);
    } finally {
      issuer.close();
      api.close();
    }
  });
});
