import { linkPage } from '@tributary/demo-api';
import fc from 'fast-check';
import {
  describeWithPlugin,
  eventually,
  refusalOf,
  things,
} from '../__testUtils__';

describeWithPlugin('snapshots', plugin => {
  it('equal the last good read, and count what changed', async () => {
    const lists = fc.option(
      fc.dictionary(fc.constantFrom(...'abcdefgh'), fc.nat(2), { minKeys: 1 }),
      { freq: 4 },
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(lists, { minLength: 3, maxLength: 6 }),
        async history => {
          let upstream;
          const source = await plugin.source(
            request => {
              const records = Object.entries(
                upstream ?? { a: 9, b: 9, z: 9 },
              ).map(([id, v]) => ({ id, v }));
              const page = linkPage(
                [{ id: 'fixed', v: 0 }, ...records],
                request,
                3,
              );
              return !upstream && request.query.page
                ? { status: 400, json: {} }
                : page;
            },
            { keepSnapshots: 2 },
          );
          let model = {};
          for (upstream of history) {
            const before = model;
            const after = upstream ? { ...upstream, fixed: 0 } : before;
            model = after;
            const ids = Object.keys(after);

            const run = await source.run();

            expect(run.status).toBe(upstream ? 'succeeded' : 'failed');
            expect(run.counts).toMatchObject({
              added: ids.filter(id => !(id in before)).length,
              changed: ids.filter(
                id => id in before && before[id] !== after[id],
              ).length,
              removed: Object.keys(before).filter(id => !(id in after)).length,
            });
            expect(await source.objects()).toEqual(
              Object.fromEntries(ids.map(id => [id, { id, v: after[id] }])),
            );
          }
        },
      ),
      { seed: 1, numRuns: 12 },
    );
  });

  it('are not written for objects whose keys only changed order', async () => {
    let json = things(5, () => ({ inner: { a: 1, b: 2 } }));
    const source = await plugin.source(() => ({ json }));
    await source.run();
    const rows = () =>
      plugin.knex('objects').orderBy(['dataset_id', 'key', 'valid_from']);
    const before = await rows();
    json = json.map(({ id, name }) => ({ inner: { b: 2, a: 1 }, name, id }));

    expect(await source.run()).toMatchObject({
      snapshot: 1,
      counts: { unchanged: 5 },
    });
    expect(await rows()).toEqual(before);
  });

  it('hide a run under way, and keep nothing of a cancelled one', async () => {
    let version = 1;
    const source = await plugin.source(async request => {
      if (version === 2 && request.query.page === '3')
        await new Promise(() => {});
      return linkPage(
        things(3000, () => ({ version })),
        request,
        1000,
      );
    });
    await source.run();
    const before = await source.objects();
    version = 2;
    const { id } = await source.start();
    await eventually(() =>
      plugin.knex('objects').whereLike('data', '%"version":2%').first(),
    );

    expect(await source.objects()).toEqual(before);
    expect((await source.start()).id).toBe(id);
    expect((await plugin.client.cancelRun({ id })).status).toBe('cancelled');
    version = 1;
    expect((await source.run()).counts.unchanged).toBe(3000);
    version = 3;
    expect((await source.run()).counts.changed).toBe(3000);
  });

  it('stay the same for all pages of a listing, or say that they are gone', async () => {
    let version = 1;
    const source = await plugin.source(
      () => ({ json: things(2, () => ({ version })) }),
      {
        keepSnapshots: 2,
      },
    );
    const { name } = source;
    await source.run();
    const { nextCursor: cursor } = await plugin.client.listSourceObjects({
      name,
      limit: 1,
    });
    const secondPage = () => plugin.client.listSourceObjects({ name, cursor });

    version = 2;
    await source.run();
    expect((await secondPage()).items).toMatchObject([
      { id: '2', data: { version: 1 } },
    ]);

    version = 3;
    await source.run();
    await eventually(async () =>
      (await refusalOf(secondPage())).startsWith('404'),
    );
  });

  it('hold a large removal until it is approved, unless a newer run comes first', async () => {
    let json = things(100);
    const source = await plugin.source(() => ({ json }));
    await source.run();
    json = [];
    const stale = await source.run();
    json = things(40, id => (id === 1 ? { name: 'changed' } : {}));
    const held = await source.run();

    expect(held).toMatchObject({
      status: 'held',
      heldRemovals: 60,
      approvable: true,
    });
    expect(Object.keys(await source.objects())).toHaveLength(100);
    expect(await refusalOf(plugin.client.approveRun({ id: stale.id }))).toMatch(
      /^409/,
    );

    await plugin.client.approveRun({ id: held.id });
    expect(await plugin.finished(held.id)).toMatchObject({
      status: 'succeeded',
      counts: { changed: 1, removed: 60 },
    });
    expect(Object.values(await source.objects())).toEqual(json);
  });
});
