import { linkPage } from '@tributary/demo-api';
import { describeWithPlugin, things } from '../__testUtils__';

const fetch = { fetch: { path: '/things' } };
const forbidden = { status: 403, json: {} };

describeWithPlugin('what was not read', plugin => {
  it('keeps its last good value through later steps, while the rest moves on', async () => {
    let [items, version] = [things(20), 1];
    const source = await plugin.source(
      ({ path }) => {
        if (path === '/things') return { json: items };
        return version === 2 && path === '/thing-7-renamed'
          ? forbidden
          : { json: { version } };
      },
      {
        steps: [
          fetch,
          { enrich: { path: '/{{ name }}', as: 'more' } },
          { filter: 'more.version > 0' },
          { map: '{ "key": "k" & id, "version": more.version }' },
        ],
        id: 'key',
      },
    );
    await source.run();
    items = things(19, id => (id === 7 ? { name: 'thing-7-renamed' } : {}));
    version = 2;

    const run = await source.run();

    expect(run).toMatchObject({
      status: 'partial',
      counts: { changed: 18, removed: 1 },
    });
    expect(run.problems[0].message).toMatch(/id 7.*403/);
    expect((await source.objects()).k7.version).toBe(1);
  });

  it('removes nothing when the failed item has no lasting identity', async () => {
    let names = ['a', 'b', 'c'];
    const source = await plugin.source(
      ({ path }) => {
        if (path === '/things') return { json: names.map(name => ({ name })) };
        return path === '/a2'
          ? forbidden
          : { json: [{ id: `${path[1]}-child` }] };
      },
      { steps: [fetch, { flatten: { path: '/{{ name }}' } }] },
    );
    await source.run();
    names = ['a2', 'b', 'c'];

    expect(await source.run()).toMatchObject({
      status: 'partial',
      counts: { removed: 0 },
    });
  });

  it('keeps an object that two parents gave while either one fails', async () => {
    let replies = {};
    const source = await plugin.source(
      ({ path }) =>
        replies[path] ?? {
          json:
            path === '/things' ? things(2) : [{ id: 'shared' }, { id: path }],
        },
      { steps: [fetch, { flatten: { path: '/{{ id }}' } }] },
    );
    await source.run();

    for (const [failing, other] of [
      ['/1', '/2'],
      ['/2', '/1'],
    ]) {
      replies = { [failing]: forbidden, [other]: { json: [{ id: other }] } };
      await source.run();
      expect(await source.objects()).toHaveProperty('shared');
    }
  });

  it('keeps objects from before a chained step was added', async () => {
    const source = await plugin.source(({ path }) => {
      if (path === '/things') return { json: things(3) };
      return path === '/2' ? forbidden : { json: {} };
    });
    await source.run();
    await source.save({
      steps: [fetch, { enrich: { path: '/{{ id }}', as: 'more' } }],
    });

    await source.run();
    await source.run();

    expect(Object.keys(await source.objects())).toEqual(['1', '2', '3']);
  });

  it.each([
    ['the first list', '/things', [fetch]],
    ['a chained list', '/1', [fetch, { flatten: { path: '/{{ id }}' } }]],
  ])(
    'is looked for again when a deletion shifts %s',
    async (_, listPath, steps) => {
      let [items, shift] = [things(60), false];
      const source = await plugin.source(
        request => {
          if (request.path !== listPath) return { json: things(1) };
          const page = linkPage(items, request, 20);
          if (shift) [items, shift] = [items.slice(1), false];
          return page;
        },
        { steps },
      );
      await source.run();
      shift = true;

      expect((await source.run()).counts.removed).toBe(0);
      expect((await source.run()).counts.removed).toBe(1);
      expect(await source.objects()).toHaveProperty('21');
    },
  );

  it('makes no chained call twice while it confirms a removal', async () => {
    let items = things(30);
    const source = await plugin.source(
      request =>
        request.path === '/things'
          ? linkPage(items, request, 10)
          : { json: {} },
      { steps: [fetch, { enrich: { path: '/{{ id }}', as: 'more' } }] },
    );
    await source.run();
    items = things(29);

    expect(await source.run()).toMatchObject({
      counts: { removed: 1 },
      requests: 29 + 2 * 3,
    });
  });
});
