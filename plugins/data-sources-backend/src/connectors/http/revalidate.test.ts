import { linkPage } from '@tributary/demo-api';
import { hash } from 'node:crypto';
import { describeWithPlugin, things } from '../../__testUtils__';

/** Gives answers an ETag of their body alone, and 304s with no other header. */
function withEtags(handler) {
  const statuses: number[] = [];
  const serve = request => {
    const reply = handler(request);
    const etag = `"${hash('md5', JSON.stringify(reply.json))}"`;
    const status = request.headers['if-none-match'] === etag ? 304 : 200;
    statuses.push(status);
    return status === 304
      ? { status }
      : { ...reply, headers: { ...reply.headers, etag } };
  };
  return Object.assign(serve, { taken: () => statuses.splice(0).sort() });
}

const fetch = { fetch: { path: '/things' } };

describeWithPlugin('an unchanged answer', plugin => {
  it('is replayed through the current steps, and hides no changed child', async () => {
    const versions = {};
    const api = withEtags(({ path }) => ({
      json: path === '/things' ? things(3) : { v: versions[path] ?? 1 },
    }));
    const steps = [fetch, { enrich: { path: '/{{ id }}', as: 'more' } }];
    const source = await plugin.source(api, { steps });
    await source.run();
    api.taken();
    versions['/2'] = 2;
    await source.save({
      steps: [...steps, { map: '{ "id": id, "v": more.v }' }],
    });

    await source.run();

    expect(api.taken()).toEqual([200, 304, 304, 304]);
    expect(Object.values(await source.objects()).map(({ v }) => v)).toEqual([
      1, 2, 1,
    ]);
  });

  it.each([20, 40])('hides no page that follows %i records', async count => {
    let items = things(count);
    const source = await plugin.source(
      withEtags(request => linkPage(items, request, 20)),
    );
    await source.run();
    items = things(count + 1);

    expect((await source.run()).counts).toMatchObject({
      added: 1,
      unchanged: count,
    });
  });

  it('hides no second page of any size where pagination is set', async () => {
    let items = things(3);
    const source = await plugin.source(
      withEtags(request => linkPage(items, request, 3)),
      { steps: [{ fetch: { path: '/things', pagination: { type: 'link' } } }] },
    );
    await source.run();
    items = things(4);

    expect((await source.run()).counts.added).toBe(1);
  });

  it('hides no page behind a list of an odd size for more than a day', async () => {
    let items = things(7);
    const source = await plugin.source(
      withEtags(request => linkPage(items, request, 7)),
    );
    await source.run();
    items = things(8);
    for (const { tag, ...row } of await plugin
      .knex('answers')
      .select('dataset_id', 'key', 'tag')) {
      await plugin
        .knex('answers')
        .where(row)
        .update({ tag: tag.replace(/"storedAt":\d+/, '"storedAt":0') });
    }

    expect((await source.run()).counts.added).toBe(1);
  });

  it('is asked for by its date when it has no ETag', async () => {
    const modified = 'Fri, 01 Jan 2021 00:00:00 GMT';
    const source = await plugin.source(({ headers }) =>
      headers['if-modified-since'] === modified
        ? { status: 304 }
        : { json: things(2), headers: { 'last-modified': modified } },
    );
    await source.run();

    expect(await source.run()).toMatchObject({
      counts: { unchanged: 2 },
      requestLog: [{ outcome: '304' }],
    });
  });

  it('is not kept when it echoes a secret', async () => {
    const source = await plugin.source(
      withEtags(({ headers }) => ({
        json: [{ id: 1, seen: headers.authorization }],
      })),
      {},
      { auth: { type: 'bearer' }, secrets: { token: 'sesame-1234' } },
    );
    await source.run();

    expect((await plugin.knex('answers').pluck('value')).join()).not.toContain(
      'sesame',
    );
  });

  it('is reused without a call while its condition holds', async () => {
    let items = things(4, () => ({ pushed: 1 }));
    const source = await plugin.source(
      ({ path }) => ({ json: path === '/things' ? items : { path } }),
      {
        steps: [
          fetch,
          {
            enrich: {
              path: '/{{ name }}',
              as: 'more',
              reuse: { while: 'pushed' },
            },
          },
        ],
      },
    );
    await source.run();
    items = [
      items[0],
      { ...items[1], pushed: 2 },
      { ...items[2], name: 'renamed' },
      { id: 4, name: 'thing-4' },
    ];

    const { requestLog } = await source.run();

    expect(requestLog.map(({ target }) => target).sort()).toEqual([
      'GET /renamed',
      'GET /thing-2',
      'GET /thing-4',
      'GET /things',
    ]);
    expect((await source.objects())[1].more).toEqual({ path: '/thing-1' });
  });
});
