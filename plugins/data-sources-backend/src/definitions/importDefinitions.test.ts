import { parseAllDocuments } from 'yaml';
import {
  definition,
  describeWithPlugin,
  eventually,
  refusalOf,
  things,
} from '../__testUtils__';

const yaml = (...documents) =>
  documents.map(one => JSON.stringify(one)).join('\n---\n');
const source = (name, integration, more = {}) =>
  definition('DataSource', name, {
    integration,
    steps: [{ fetch: { path: '/things' } }],
    ...more,
  });

describeWithPlugin('export and import', plugin => {
  const send = (body: string, dryRun?: boolean) =>
    plugin.client.importDefinitions({ body, dryRun });

  it('rehearses, applies, runs, and exports what is needed without secrets', async () => {
    const { client } = plugin;
    const api = await plugin.server(() => ({ json: things(2) }));
    const spec = { type: 'http', baseUrl: api.url, auth: { type: 'bearer' } };
    const a = source('a', 'api', { active: true, schedule: { every: '1h' } });
    const body = yaml(
      a,
      source('b', 'bare'),
      {
        ...definition('Integration', 'api', spec),
        secrets: { token: 'sesame' },
      },
      definition('Integration', 'bare', spec),
    );

    const rehearsal = await send(body, true);
    expect(rehearsal.created).toHaveLength(4);
    expect(rehearsal.missingSecrets).toEqual([
      { integration: 'bare', name: 'token' },
    ]);
    expect((await client.listIntegrations()).items).toMatchObject([
      { metadata: { name: 'catalog' } },
    ]);

    expect(await send(body)).toEqual({ ...rehearsal, dryRun: false });
    await eventually(
      async () => (await client.getSource({ name: 'a' })).status.objectCount,
    );
    const usage = [{ kind: 'DataSource', name: 'a', scheduled: true }];
    expect((await client.listIntegrationUsage({ name: 'api' })).items).toEqual(
      usage,
    );
    expect(
      (await client.listIntegrations()).items.find(
        ({ metadata }) => metadata.name !== 'catalog',
      ).status.usedBy,
    ).toEqual(usage);

    const text = await client.exportDefinitions({ source: ['a'] });
    expect(parseAllDocuments(text).map(one => one.toJS())).toEqual([
      definition('Integration', 'api', spec),
      a,
    ]);
    const many = await client.exportDefinitions({
      source: [...Array(30).fill('a'), 'b'],
    });
    expect((await send(many)).unchanged).toHaveLength(4);
  }, 30_000);

  it('saves nothing when one definition is refused', async () => {
    const good = definition('Integration', 'good', {
      type: 'http',
      baseUrl: 'https://api.test',
    });
    expect(await refusalOf(send(yaml(good, source('bad', 'absent'))))).toMatch(
      /^400 DataSource 'bad'.*absent/,
    );
    expect(
      await refusalOf(plugin.client.getIntegration({ name: 'good' })),
    ).toMatch('404');
  });

  it.each([
    ['secrets: { token: "sesame }', 'line 1, column'],
    ['secrets: { token:sesame }', 'line 1, column 12'],
    ['secrets:\n  token: *sesame', 'alias'],
    ['secrets:\n  token: !sesame', 'line 2, column 10'],
    ['kind: sesame\nkind: sesame', 'line 2, column 1: a key is repeated'],
  ])('refuses %j without quoting it', async (body, message) => {
    const refusal = await refusalOf(send(body));
    expect(refusal).toMatch(new RegExp(`^400 .*${message}`));
    expect(refusal).not.toMatch('sesame');
  });

  it('refuses an alias bomb', async () => {
    const levels = Array.from(
      { length: 12 },
      (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`,
    );
    expect(await refusalOf(send(['a0: &a0 x', ...levels].join('\n')))).toMatch(
      /^400 .*expands too far/,
    );
  });
});
