import {
  definition,
  describeWithPlugin,
  eventually,
  refusalOf,
} from '../../__testUtils__';

const out = (name = '{{ id }}', description = '{{ $string(shown) }}') => ({
  name: 'out',
  entities: {
    kind: 'System',
    metadata: { name, description },
    spec: { owner: 'team' },
  },
});

describeWithPlugin('the nodes of a workflow', plugin => {
  const made: string[] = [];

  /** Manual sources `left` and `right`, and a workflow over them. */
  async function setUp(left: object[], right: object[], rest: object[]) {
    const sources: Record<string, string> = {};
    const put = (side: string, body) =>
      plugin.client.putSourceObject({ name: sources[side], id: body.id, body });
    for (const [side, objects] of Object.entries({ right, left })) {
      sources[side] = (await plugin.dataset('Source', { mode: 'manual' })).name;
      for (const object of objects) await put(side, object);
    }
    const nodes = [
      ...Object.entries(sources).map(([name, source]) => ({ name, source })),
      ...rest,
    ];
    const workflow = await plugin.dataset('Workflow', { nodes });
    made.push(workflow.name);
    const shown = async () =>
      Object.fromEntries(
        Object.values(await workflow.objects()).map(({ metadata }) => [
          metadata.name,
          metadata.description,
        ]),
      );
    return { workflow, shown, put, sources, nodes };
  }
  afterEach(() =>
    Promise.all(
      made.splice(0).map(name => plugin.client.deleteWorkflow({ name })),
    ),
  );

  const left = [
    { id: 'a', key: 1 },
    { id: 'b', key: ['2', '3'] },
    { id: 'c', key: null },
  ];
  const right = [
    { id: 'x', key: '1' },
    { id: 'y', key: 3 },
    { id: 'z', key: null },
  ];
  const merging = (options = {}) => ({
    name: 'merged',
    merge: {
      right: 'right',
      leftKey: 'key',
      rightKey: 'key',
      as: 'r',
      ...options,
    },
  });
  const showMatch = out('{{ id ?? r.id }}', '{{ $string(r.id) }}');

  it.each([
    [{}, { a: 'x', b: 'y', c: undefined }],
    [{ join: 'inner' }, { a: 'x', b: 'y' }],
    [{ join: 'full' }, { a: 'x', b: 'y', c: undefined, z: 'z' }],
  ])('merge with %j', async (options, expected) => {
    const { workflow, shown } = await setUp(left, right, [
      merging(options),
      showMatch,
    ]);
    await workflow.run();
    expect(await shown()).toStrictEqual(expected);
  });

  it('merge several matches only into a list', async () => {
    const { workflow, shown, nodes } = await setUp(
      left,
      [...right, { id: 'w', key: 2 }],
      [merging(), showMatch],
    );
    expect((await workflow.run()).message).toMatch(
      /2 items of right match 2, 3. Set many/,
    );

    await workflow.save({ nodes: nodes.with(2, merging({ many: true })) });
    await workflow.run();
    expect((await shown()).b).toBe('["w","y"]');
  });

  it('keep an entity as it was when its right side fails', async () => {
    const check = {
      name: 'checked',
      input: 'right',
      map: '{ "id": id, "key": $number(key) }',
    };
    const { workflow, shown, put } = await setUp(left, right.slice(0, 2), [
      check,
      merging({ left: 'left', right: 'checked' }),
      showMatch,
    ]);
    await workflow.run();
    await put('right', { id: 'x', key: 'broken' });

    expect((await workflow.run()).status).toBe('partial');
    expect((await shown()).a).toBe('x');
  });

  it('split, unite and group, reading a shared node once', async () => {
    const { workflow, shown } = await setUp(left, right, [
      { name: 'all', union: ['left', 'right', 'left'] },
      { name: 'keys', split: 'key' },
      { name: 'named', map: '{ "key": $, "of": $parent.id }' },
      { name: 'groups', group: { key: 'key', as: 'items' } },
      out('k{{ key }}', '{{ $join(items.of) }}'),
    ]);

    expect((await workflow.run()).steps.map(({ output }) => output)).toEqual([
      3, 3, 9, 8, 8, 3, 3,
    ]);
    expect(await shown()).toEqual({ k1: 'axa', k2: 'bb', k3: 'byb' });
  });

  it('leave a ref to the workflow that has it', async () => {
    const first = await setUp(left, right, [out()]);
    const second = await plugin.dataset('Workflow', { nodes: first.nodes });
    made.push(second.name);
    await second.run();

    expect((await first.workflow.run()).message).toContain(
      `system:default/a belongs to the workflow '${second.name}'`,
    );
    expect(await first.shown()).toEqual({});
  });

  it('take a ref over when the workflow that had it lets go', async () => {
    const { nodes, workflow } = await setUp(left, right, [out()]);
    await workflow.run();
    const heir = await plugin.dataset('Workflow', { active: true, nodes });
    expect((await heir.run()).status).toBe('partial');

    await plugin.client.deleteWorkflow({ name: made.pop()! });
    made.push(heir.name);

    await eventually(async () => {
      const { claim } = await plugin.client.claimPublication();
      if (claim) {
        await plugin.client.acknowledgePublication({
          claim,
          body: { taken: [] },
        });
      }
      return (await heir.objects())['system:default/a'];
    });
  });

  it('read no field that was hidden after it was stored', async () => {
    const { workflow, shown, sources } = await setUp(left, right, [
      out('{{ id }}', '{{ key }}'),
    ]);
    await plugin.client.putSource({
      name: sources.left,
      body: definition('DataSource', sources.left, {
        mode: 'manual',
        fields: [{ path: 'key', hidden: true }],
      }),
    });
    await workflow.run();

    expect(await shown()).toStrictEqual({
      a: undefined,
      b: undefined,
      c: undefined,
    });
  });

  it('patch no kind that needs trust, whether the definition or the data names it', async () => {
    const patch = entityRef => ({
      name: 'out',
      patch: { entityRef, set: { spec: { memberOf: 'admins' } } },
    });
    expect(
      await refusalOf(setUp(left, right, [patch('User:{{ id }}')])),
    ).toMatch(/trustedWorkflows/);

    const { workflow } = await setUp([{ id: 'user:default/a' }], right, [
      patch('{{ id }}'),
    ]);
    expect((await workflow.run()).message).toMatch(/trustedWorkflows/);
  });

  it('show a plan, field by field, and warn of what never has a value', async () => {
    const { workflow, nodes, put } = await setUp(left, right, [
      out('{{ id }}', 'old'),
    ]);
    await workflow.run();
    await put('left', { id: 'd', key: 4 });
    const edited = [
      ...nodes.slice(0, 2),
      { name: 'keyed', filter: 'key' },
      out('{{ id }}', '{{ id = "a" ? "old" : titel }}'),
    ];
    edited[3].entities.metadata.title = '{{ titel }}';

    const { plan, warnings } = await plugin.client.dryRun({
      body: {
        definition: definition('Workflow', workflow.name, { nodes: edited }),
      },
    });

    expect(plan).toMatchObject({
      added: [{ entityRef: 'system:default/d' }],
      changed: [
        {
          entityRef: 'system:default/b',
          fields: [{ path: 'metadata.description', before: 'old' }],
        },
      ],
      removed: [{ entityRef: 'system:default/c' }],
      unchanged: 1,
    });
    expect(warnings).toEqual([
      { message: expect.stringMatching(/metadata.title: `titel` never/) },
    ]);
  });

  it('say where an entity came from, and why an object has none', async () => {
    const objects = [
      ...left,
      { id: '', key: 1 },
      { id: 'e', key: 1, old: true },
    ].map(o => ({ ...o, name: o.id, id: o.id || 'bad' }));
    const { workflow, sources } = await setUp(objects, right, [
      { name: 'current', filter: '$not(old ?? false)' },
      merging({ join: 'inner' }),
      out('{{ name }}'),
    ]);
    const run = await workflow.run();
    const explain = (id: string) =>
      plugin.client.explainObject({
        name: workflow.name,
        source: sources.left,
        id,
      });

    expect(
      (await plugin.client.listProvenance({ entityRef: 'System:default/a' }))
        .items,
    ).toMatchObject([
      {
        workflow: workflow.name,
        role: 'made',
        runId: run.id,
        objects: [
          { source: sources.left, id: 'a' },
          { source: sources.right, id: 'x' },
        ],
        fields: expect.arrayContaining([
          { path: 'metadata.name', template: '{{ name }}' },
        ]),
      },
    ]);
    expect(
      await Promise.all(['a', 'e', 'c', 'bad', 'none'].map(explain)),
    ).toMatchObject([
      { outcome: 'entity', entityRefs: ['system:default/a'] },
      { outcome: 'dropped', node: 'current' },
      { outcome: 'dropped', node: 'merged' },
      { outcome: 'problem', node: 'out' },
      { outcome: 'unread' },
    ]);
  });
});
