import {
  definition,
  describeWithPlugin,
  eventually,
  refusalOf,
  things,
} from '../__testUtils__';

const fetching = (path: string, query?: object) => ({
  steps: [{ fetch: { path, query } }],
});
const orgs = {
  parameters: { org: { values: ['a', 'b'] } },
  ...fetching('/{{ $org }}'),
};
const forbidden = { status: 403, json: {} };
const day = (number: number) =>
  `2027-01-${String(number).padStart(2, '0')}T00:00:00.000Z`;
const daysAgo = (days: number) =>
  new Date(Date.now() - days * 86_400_000).toISOString();

describeWithPlugin('parameters', plugin => {
  it('keep the objects of a value that fails, and fail the run only when all do', async () => {
    let replies = {};
    const source = await plugin.source(
      ({ path }) => replies[path] ?? { json: things(2) },
      orgs,
    );
    await source.run();

    replies = { '/a': forbidden, '/b': { json: things(1) } };
    expect(await source.run()).toMatchObject({
      status: 'partial',
      message: expect.stringMatching(/org a: .*403/),
    });
    expect(Object.keys(await source.objects())).toEqual(['a/1', 'a/2', 'b/1']);

    replies = { '/a': forbidden, '/b': forbidden };
    expect((await source.run()).status).toBe('failed');
  });

  it('hold the objects of a value that is no longer listed', async () => {
    const source = await plugin.source(() => ({ json: things(2) }), orgs);
    await source.run();
    await source.save({ parameters: { org: { values: ['a'] } } });

    expect(await source.run()).toMatchObject({
      status: 'held',
      heldRemovals: 2,
    });
  });

  it('take values from another source, and pick an integration with them', async () => {
    const clusters = await plugin.source(() => ({
      json: ['east', 'west', 'gone'].map(id => ({ id })),
    }));
    await clusters.run();
    for (const id of ['east', 'west']) {
      await plugin.integration(
        { baseUrl: (await plugin.server(() => ({ json: [{ id }] }))).url },
        undefined,
        `k8s-${id}`,
      );
    }
    const pods = await plugin.dataset('Source', {
      integration: 'k8s-east',
      parameters: { cluster: { from: clusters.name, value: 'id' } },
      steps: [{ fetch: { integration: 'k8s-{{ $cluster }}', path: '/' } }],
    });

    expect((await pods.run()).message).toMatch(
      /no http integration 'k8s-gone'/,
    );
    expect(Object.keys(await pods.objects())).toEqual([
      'east/east',
      'west/west',
    ]);
  });

  it('take a test value and a test window in a dry run', async () => {
    const spec = {
      ...orgs,
      window: { start: '30d' },
      ...fetching('/{{ $org }}', { from: '{{ $start }}', to: '{{ $end }}' }),
    };
    const source = await plugin.source(
      ({ query }) => ({ json: [{ id: 1, ...query }] }),
      spec,
    );

    const { objects } = await plugin.client.dryRun({
      body: {
        definition: definition('DataSource', 'draft', source.spec),
        parameters: { org: 'test' },
        window: { start: '2h', end: '1h' },
      },
    });

    expect(
      objects.map(({ id, data }) => [
        id,
        Date.parse(data.to) - Date.parse(data.from),
      ]),
    ).toEqual([['test/1', 3_600_000]]);
  });
});

describeWithPlugin('a window', plugin => {
  const window = { start: '7d' };

  it('lets what has left it go without a hold, but not what is still in it', async () => {
    const [old, recent] = [
      things(20, () => ({ at: daysAgo(8) })),
      things(20, id => ({ id: id + 20, at: daysAgo(1) })),
    ];
    let json = [...old, ...recent];
    const source = await plugin.source(() => ({ json }), {
      window,
      defaultDateField: 'at',
    });
    await source.run();
    json = recent.slice(0, 2);

    expect(await source.run()).toMatchObject({
      status: 'held',
      heldRemovals: 18,
      counts: { removed: 20 },
    });
  });

  it('with no date field is held only when it comes back empty', async () => {
    let json = things(40);
    const source = await plugin.source(() => ({ json }), { window });
    await source.run();

    json = things(1);
    expect((await source.run()).status).toBe('succeeded');
    json = [];
    expect((await source.run()).status).toBe('held');
  });
});

describeWithPlugin('an incremental source', plugin => {
  async function setUp(incremental = {}, steps = []) {
    const state = {
      items: things(5, id => ({ at: day(id + 10) })),
      failing: '',
    };
    const source = await plugin.source(
      ({ path, query }) => {
        if (path === state.failing) return forbidden;
        return {
          json:
            path === '/things'
              ? state.items.filter(({ at }) => at >= (query.since ?? ''))
              : [{ id: `child${path}` }],
        };
      },
      {
        incremental: { field: 'at', ...incremental },
        steps: [
          { fetch: { path: '/things', query: { since: '{{ $since }}' } } },
          ...steps,
        ],
      },
    );
    await source.run();
    const since = () =>
      source.api.requests.findLast(({ path }) => path === '/things').query
        .since;
    return { source, state, since };
  }

  it('looks back from the latest value, and reads everything after an edit', async () => {
    const { source, since } = await setUp({ lookback: '1d' });

    expect(await source.run()).toMatchObject({
      full: false,
      counts: { removed: 0, unchanged: 2 },
    });
    expect(since()).toBe(day(14));

    await source.save({ id: 'name' });
    expect((await source.run()).full).toBe(true);
    expect(since()).toBeUndefined();
  });

  it('reads everything again when a full run is due', async () => {
    const { source } = await setUp({ fullEvery: '1s' });
    expect(await eventually(async () => (await source.run()).full)).toBe(true);
  });

  it('does not move on past a record whose call failed', async () => {
    const { source, state, since } = await setUp({}, [
      { enrich: { path: '/{{ id }}', as: 'more' } },
    ]);
    Object.assign(state, {
      items: [
        { id: 6, at: day(20) },
        { id: 7, at: day(21) },
      ],
      failing: '/6',
    });
    await source.run();
    state.failing = '';

    await source.run();

    expect(since()).toBe(day(15));
    expect(await source.objects()).toHaveProperty('6');
  });

  it.each([
    [
      'an object',
      [{ filter: 'name' }, { enrich: { path: '/{{ id }}', as: 'more' } }],
      '2',
    ],
    ['its children', [{ flatten: { path: '/{{ id }}' } }], 'child/2'],
  ])('removes %s for a tombstone', async (_, steps, id) => {
    const { source, state } = await setUp({ deleted: 'gone' }, steps);
    Object.assign(state, {
      items: [{ id: 2, at: day(20), gone: true }],
      failing: '/2',
    });

    expect(await source.run()).toMatchObject({
      status: 'succeeded',
      counts: { removed: 1 },
    });
    expect(await source.objects()).not.toHaveProperty([id]);
  });
});

describeWithPlugin('a source that starts from another', plugin => {
  it('follows it, and cannot close a circle', async () => {
    const first = await plugin.source(() => ({ json: things(3) }));
    const second = await plugin.dataset('Source', {
      active: true,
      steps: [{ from: first.name }, { filter: 'id > 2' }],
    });

    await first.run();

    await eventually(async () => (await second.objects())[3]);
    expect(
      await refusalOf(first.save({ steps: [{ from: second.name }] })),
    ).toMatch(/^400.*circle/);
    expect(
      await refusalOf(first.save({ steps: [{ from: first.name }] })),
    ).toMatch(/^400.*circle/);
  });
});
