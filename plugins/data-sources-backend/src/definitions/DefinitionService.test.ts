import { definition, describeWithPlugin, refusalOf } from '../__testUtils__';

const fetch = { fetch: { path: '/things' } };
const entities = { kind: 'Component', metadata: { name: '{{ name }}' } };

describeWithPlugin('saving definitions', plugin => {
  let source;
  beforeAll(async () => {
    source = await plugin.source(() => ({ json: [] }));
  });

  it.each([
    [{ shedule: {} }, /spec: .*shedule/],
    [
      { schedule: { every: '5 minutes' } },
      /spec.schedule.every: must be a duration/,
    ],
    [{ schedule: { cron: 'often' }, active: true }, /spec.schedule.cron/],
    [
      { schedule: { cron: '0 6 * * *', timeZone: 'Oslo' } },
      /spec.schedule.timeZone/,
    ],
    [{ integration: 'nowhere' }, /spec.integration: .*nowhere/],
    [
      { steps: [{ filter: 'true' }] },
      /steps\[0\]: the first step must be a fetch/,
    ],
    [
      { steps: [{ fetch: { pth: '/' } }] },
      /steps\[0\].fetch.path: is required.*pth/,
    ],
    [
      { steps: [fetch, { filter: 'a = = 1' }] },
      /steps\[1\].filter: .*position 5/,
    ],
    [
      { steps: [fetch, { map: '$parent.id' }] },
      /steps\[1\].map: \$parent is not/,
    ],
    [
      { steps: [fetch, { enrich: { path: '/{{ id', as: 'a' } }] },
      /enrich.path: .*lacks/,
    ],
    [{ id: '$nope(id)' }, /spec.id: \$nope/],
  ])('refuses a source with %j', async (change, message) => {
    const refusal = await refusalOf(
      plugin.dataset('Source', { ...source.spec, ...change }, 'bad'),
    );
    expect(refusal).toMatch(/^400/);
    expect(refusal).toMatch(message);
    expect(await refusalOf(plugin.client.getSource({ name: 'bad' }))).toMatch(
      /^404/,
    );
  });

  it.each([
    [[{ name: 'out', entities, input: 'later' }], /nodes\[1\].input: .*later/],
    [[{ name: 'in', entities }], /nodes\[1\].name/],
    [[{ name: 'x', source: 'nowhere' }], /nodes\[1\].source: .*nowhere/],
    [[{ name: 'out', filter: 'true' }], /needs an entities node/],
    [
      [{ name: 'out', entities: { ...entities, kind: '{{ kind }}' } }],
      /literal kind/,
    ],
    [
      [{ name: 'out', entities: { ...entities, kind: 'gROUP' } }],
      /trustedWorkflows/,
    ],
  ])('refuses a workflow with %j', async (rest, message) => {
    const nodes = [{ name: 'in', source: source.name }, ...rest];
    expect(await refusalOf(plugin.dataset('Workflow', { nodes }))).toMatch(
      message,
    );
  });

  it('refuses the second of two edits from one revision', async () => {
    const { name } = source;
    const { status, ...read } = await plugin.client.getSource({ name });
    const edit = (title: string) =>
      plugin.client.putSource({
        name,
        ifMatch: `"${status.revision}"`,
        body: { ...read, metadata: { name, title } },
      });

    const results = await Promise.all([
      refusalOf(edit('a')),
      refusalOf(edit('b')),
    ]);

    expect(results.sort()).toEqual([
      expect.stringMatching(/^409.*since you read/),
      'not refused',
    ]);
  });

  it('deletes only what nothing uses, and frees its name at once', async () => {
    const used = await plugin.source(() => ({ json: [{ id: 1 }] }));
    await used.run();
    const deleteIntegration = () =>
      plugin.client.deleteIntegration({ name: used.integration });
    expect(await refusalOf(deleteIntegration())).toMatch(
      new RegExp(`^409.*'${used.name}'`),
    );

    await plugin.client.deleteSource({ name: used.name });
    await used.save();

    expect(await used.objects()).toEqual({});
    expect(await used.runs()).toEqual([]);
  });

  it('lists in pages', async () => {
    const names = (await plugin.client.listIntegrations()).items.map(
      i => i.metadata.name,
    );
    const first = await plugin.client.listIntegrations({ limit: 1 });
    const rest = await plugin.client.listIntegrations({
      cursor: first.nextCursor,
    });

    expect([...first.items, ...rest.items].map(i => i.metadata.name)).toEqual(
      names,
    );
    expect(first.total).toBe(names.length);
  });

  it('refuses a name that differs from the URL', async () => {
    const body = definition('DataSource', 'other', source.spec);
    expect(
      await refusalOf(plugin.client.putSource({ name: 'one', body })),
    ).toMatch(/metadata.name/);
  });
});
