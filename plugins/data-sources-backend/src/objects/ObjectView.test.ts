import { linkPage } from '@tributary/demo-api';
import { parse } from 'csv-parse/sync';
import {
  describeWithPlugin,
  eventually,
  refusalOf,
  things,
} from '../__testUtils__';

describeWithPlugin('objects', plugin => {
  it('are searched by their ids and values, in any case, page by page', async () => {
    const json = things(6000, id => ({
      city: id % 1000 ? 'Oslo' : 'ÅLESUND "100%"',
    }));
    const { name, run } = await plugin.source(() => ({ json }));
    await run();
    const search = (text: string, cursor?: string) =>
      plugin.client.listSourceObjects({ name, search: text, limit: 4, cursor });

    const first = await search('ålesund "100%');
    const second = await search('ålesund "100%', first.nextCursor);

    expect([...first.items, ...second.items].map(({ id }) => +id)).toEqual([
      1000, 2000, 3000, 4000, 5000, 6000,
    ]);
    expect(second).toMatchObject({ total: 6, isTotalExact: true });
    expect((await search('city')).total).toBe(0);
    expect((await search('å THING-6')).items).toHaveLength(1);
  });

  it('download with cells that a spreadsheet takes for text', async () => {
    const json = [
      { id: 1, text: '=1+1', n: -2 },
      { id: 2, text: 'a,"b"\nc', list: [1] },
    ];
    const { name, run } = await plugin.source(() => ({ json }));
    await run();

    expect(
      parse(await plugin.client.downloadSourceCsv({ name }), { bom: true }),
    ).toEqual([
      ['_id', 'id', 'text', 'n', 'list'],
      ['1', '1', "'=1+1", '-2', ''],
      ['2', '2', 'a,"b"\nc', '', '[1]'],
    ]);
    expect(
      JSON.parse(await plugin.client.downloadSourceJson({ name })),
    ).toEqual(json.map(data => ({ id: `${data.id}`, data })));
  });

  it('have a history, with their removal', async () => {
    let json;
    const { name, run } = await plugin.source(() => ({ json }));
    for (json of [
      [{ id: 1, v: 1 }, { id: 2 }],
      [
        { id: 1, v: 1 },
        { id: 2, v: 1 },
      ],
      [{ id: 2 }],
      [{ id: 1, v: 2 }, { id: 2 }],
    ]) {
      await run();
    }

    const { items } = await plugin.client.getSourceObjectHistory({
      name,
      id: '1',
    });

    expect(items.map(({ snapshot, data }) => [snapshot, data?.v])).toEqual([
      [4, 2],
      [3, undefined],
      [1, 1],
    ]);
  });

  it('of a live source are all there or an error, and are stored nowhere', async () => {
    let last = { json: [{ id: 'z' }] };
    const source = await plugin.source(
      request => (request.query.page ? last : linkPage(things(3), request, 2)),
      { mode: 'live' },
    );

    expect(Object.keys(await source.objects())).toEqual(['1', '2', 'z']);
    last = { json: things(2) };
    expect(await refusalOf(source.objects())).toMatch(/^503.*repeats/);
    expect(await refusalOf(source.start())).toMatch(/^409/);
    expect(await refusalOf(source.save({ mode: 'imported' }))).toMatch(
      /fixed once saved/,
    );
    expect(
      await refusalOf(
        plugin.dataset('Source', { steps: [{ from: source.name }] }),
      ),
    ).toMatch(/is live/);
  });

  it('of a realtime source show while it runs, and go if it does not end well', async () => {
    const source = await plugin.source(
      request =>
        request.query.page
          ? new Promise(() => {})
          : linkPage(things(3), request, 2),
      { mode: 'realtime' },
    );
    const { id } = await source.start();

    await eventually(async () => (await source.objects())[2]);
    await plugin.client.cancelRun({ id });

    expect(await source.objects()).toEqual({});
  });

  it('of a manual source are edited, closed as versions and restored', async () => {
    const { client } = plugin;
    const source = await plugin.dataset('Source', {
      mode: 'manual',
      keepSnapshots: 1,
      fields: [{ path: 'tier', type: 'number' }],
    });
    const { name } = source;
    await client.putSourceObject({ name, id: 'a', body: { tier: '1' } });
    const { number } = await client.closeSourceSnapshot({ name });
    await client.putSourceObject({ name, id: 'b/c', body: { tier: 2 } });
    await client.deleteSourceObject({ name, id: 'a' });

    expect(await source.objects()).toEqual({ 'b/c': { tier: 2 } });
    expect(
      (await client.listSourceSnapshots({ name })).items.map(s => [
        s.number,
        s.isOpen,
      ]),
    ).toEqual([
      [3, true],
      [1, false],
    ]);
    expect(
      await refusalOf(
        client.putSourceObject({ name, id: 'd', body: { tier: 'gold' } }),
      ),
    ).toMatch(/^400.*no number/);

    await client.restoreSourceSnapshot({ name, number });
    expect(await source.objects()).toEqual({ a: { tier: 1 } });
  });

  it('of an archived source serve those who use them, but nobody new', async () => {
    const source = await plugin.source(() => ({ json: things(1) }));
    const spec = { steps: [{ from: source.name }] };
    const reader = await plugin.dataset('Source', spec);
    await plugin.client.archiveSource({ name: source.name });
    await source.run();
    await reader.save({ id: 'name' });

    expect((await reader.run()).counts.added).toBe(1);
    expect(await refusalOf(plugin.dataset('Source', spec))).toMatch(/archived/);
    expect(
      (await plugin.client.listSources({ archived: true })).items.map(
        item => item.metadata.name,
      ),
    ).toEqual([source.name]);
  });
});
