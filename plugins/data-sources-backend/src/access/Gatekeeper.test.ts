import { mockCredentials, mockServices } from '@backstage/backend-test-utils';
import {
  describeWithPlugin,
  refusalOf,
  startPlugin,
  things,
} from '../__testUtils__';

const as = (plugin, name) =>
  plugin.clientAs(mockCredentials.user.header(`user:default/${name}`));

describeWithPlugin(
  'access',
  plugin => {
    it.each([
      ['admin', /^not refused/],
      ['other', /^403.*dataSources.admins/],
    ])('for %s', async (user, result) => {
      expect(await refusalOf(as(plugin, user).listSources())).toMatch(result);
    });

    it('pages and counts only the sources of a reader', async () => {
      const closed = await plugin.source(() => ({ json: things(2) }));
      const spec = { ...closed.spec, readers: ['User:default/Ann'] };
      await plugin.dataset('Source', spec, 'open-1');
      await plugin.dataset('Source', spec, 'open-2');
      const ann = as(plugin, 'ann');

      const first = await ann.listSources({ limit: 1 });
      const second = await ann.listSources({ cursor: first.nextCursor });

      expect([first, second]).toMatchObject([
        { total: 2, items: [{ metadata: { name: 'open-1' } }] },
        { total: 2, items: [{ metadata: { name: 'open-2' } }] },
      ]);
      expect(await ann.getCaller()).toMatchObject({
        can: { read: 'some', inspect: 'none', manage: 'none', run: 'none' },
        sources: { read: ['open-1', 'open-2'], run: [] },
      });
      const refusal = await refusalOf(ann.getSource({ name: closed.name }));
      expect(refusal).toMatch(/^403/);
      expect(await refusalOf(ann.getSource({ name: 'none' }))).toBe(refusal);
      const { id } = await closed.run();
      expect(await refusalOf(ann.getRun({ id }))).toMatch(/^403/);
    });

    it("shows a reader a run's outcome, and not what it met", async () => {
      const { name, run } = await plugin.source(
        () => ({ status: 400, json: { message: 'inner detail' } }),
        { readers: ['user:default/bo'] },
      );
      const { id } = await run();
      const runsFor = async client => [
        await client.getRun({ id }),
        (await client.listSourceRuns({ name })).items[0],
        (await client.getSource({ name })).status.lastRun,
      ];

      for (const seen of await runsFor(as(plugin, 'admin'))) {
        expect(JSON.stringify(seen)).toMatch(/inner detail/);
      }
      for (const seen of await runsFor(as(plugin, 'bo'))) {
        expect(seen.status).toBe('failed');
        expect(JSON.stringify(seen)).not.toMatch(/inner detail|things/);
      }
    });

    it('keeps publications from admins', async () => {
      const refusal = await refusalOf(as(plugin, 'admin').claimPublication());
      expect(refusal).toMatch(/^403/);
    });
  },
  { dataSources: { admins: ['User:default/Admin'] } },
);

describe('the permission framework', () => {
  it('has the last word on admins and readers', async () => {
    const plugin = await startPlugin('SQLITE_3', {
      dataSources: { admins: ['user:default/admin'] },
      features: [
        mockServices.permissions.mock({
          authorize: decide,
          authorizeConditional: decide,
        }).factory,
      ],
    });
    async function decide(queries, { credentials }) {
      const result = credentials.principal.type === 'user' ? 'DENY' : 'ALLOW';
      return queries.map(() => ({ result }));
    }
    const { name } = await plugin.source(() => ({ json: [] }), {
      readers: ['user:default/ann'],
    });

    const refusals = await Promise.all(
      ['admin', 'ann'].map(user =>
        refusalOf(as(plugin, user).getSource({ name })),
      ),
    );
    await plugin.stop();

    expect(refusals.map(text => text.slice(0, 3))).toEqual(['403', '403']);
  });

  it('must be on for policyOnly', async () => {
    await expect(
      startPlugin('SQLITE_3', { dataSources: { policyOnly: true } }),
    ).rejects.toThrow(/Set permission.enabled/);
  });
});
