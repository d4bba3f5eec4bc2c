import elasticsearchModule from '@tributary/plugin-data-sources-backend-module-elasticsearch';
import { eventually } from './__testUtils__/startPortal';
import { startWithConnector } from './__testUtils__/startWithConnector';

const baseUrl = process.env.TRIBUTARY_TEST_OPENSEARCH;
const suite =
  baseUrl || process.env.TRIBUTARY_TEST_SERVERS ? describe : describe.skip;
const prefix = `t${Date.now()}`;
const hosts = `${prefix}-hosts`;

async function call(method, path, body?) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(baseUrl + path, { method, headers, body });
  const answer = await response.json();
  if (!response.ok || answer.errors) {
    throw new Error(JSON.stringify(answer).slice(0, 500));
  }
  return answer;
}

function put(index, documents) {
  const lines = Object.entries(documents).map(
    ([_id, document]) =>
      `${JSON.stringify({ index: { _id } })}\n${typeof document === 'string' ? document : JSON.stringify(document)}\n`,
  );
  return call('POST', `/${index}/_bulk?refresh=true`, lines.join(''));
}

async function openCursors() {
  const { _all } = await call('GET', `/${prefix}-*/_stats/search`);
  return _all.total.search.scroll_current;
}

suite('the elasticsearch connector on a real server', () => {
  let portal;
  let integration;
  const source = (fetch, spec = {}, ...later) =>
    portal.source({ integration, steps: [{ fetch }, ...later], ...spec });

  beforeAll(async () => {
    if (!baseUrl) {
      throw new Error('Set TRIBUTARY_TEST_OPENSEARCH to the URL of a server');
    }
    const settings = { number_of_shards: 3 };
    const aliases = { [`${prefix}-alias`]: {} };
    await call('PUT', `/${hosts}`, JSON.stringify({ settings, aliases }));
    await put(
      hosts,
      Array.from({ length: 25_000 }, (_, n) => ({ n, rack: n % 5000 })),
    );
    await put(`${prefix}-twin-a`, { x: '{"serial":9007199254740993}' });
    await put(`${prefix}-twin-b`, { x: { serial: 2 } });
    portal = await startWithConnector(elasticsearchModule);
    integration = await portal.integration({ type: 'elasticsearch', baseUrl });
  });
  afterAll(async () => {
    await portal?.stop();
    await call('DELETE', `/${prefix}-*`);
  });

  it('names the server, and lists what can be read', async () => {
    const name = integration;
    expect(await portal.client.testIntegration({ name })).toMatchObject({
      ok: true,
      message: expect.stringMatching(/Found \w+ \d+\./),
    });
    const { items } = await portal.client.listEndpoints({ name });
    expect(items.map(item => item.steps[0].fetch.index)).toEqual(
      expect.arrayContaining([hosts, `${prefix}-alias`]),
    );
  });

  it('reads 25,000 documents by their _id, and frees the cursor', async () => {
    const all = await source({ index: `${prefix}-alias` });
    expect(await all.run()).toMatchObject({ status: 'succeeded' });
    const { total, items } = await all.list();
    expect(total).toBe(25_000);
    expect(items[0].data).toEqual({ _id: '0', _index: hosts, n: 0, rack: 0 });
    expect(await openCursors()).toBe(0);
  });

  it('frees the cursor after a dry run, a failure and a cancel', async () => {
    const slow = await source({ index: hosts, pageSize: 2 });
    expect(await slow.dryRun()).toMatchObject({ truncated: true });
    await eventually(async () => (await openCursors()) === 0);

    const broken = await source({ index: hosts }, { id: 'nothing' });
    expect(await broken.run()).toMatchObject({ status: 'failed' });
    await eventually(async () => (await openCursors()) === 0);

    const run = await portal.client.runSource({ name: slow.name });
    await eventually(openCursors);
    await portal.client.cancelRun({ id: run.id });
    expect((await portal.finished(run)).status).toMatch(/^cancel/);
    await eventually(async () => (await openCursors()) === 0);
  });

  it('serves a live source, with long integers exact', async () => {
    const live = await source({ index: `${prefix}-twin-a` }, { mode: 'live' });
    expect((await live.list()).items[0].data.serial).toBe('9007199254740993');
  });

  it('refuses an _id that two indexes share, also across pages', async () => {
    const fetch = { index: `${prefix}-twin-*`, pageSize: 1 };
    expect(await (await source(fetch)).run()).toMatchObject({
      status: 'failed',
      message: expect.stringContaining("have the id 'x'"),
    });
    const both = await source(fetch, { id: '_index & "/" & _id' });
    await both.run();
    expect((await both.list()).total).toBe(2);
  });

  it.each([
    [`${prefix}-none-*`, 'matches none'],
    [`${hosts},${prefix}-none`, 'is not there'],
    [`${prefix}-{{ "*" }}`, 'cannot be part of'],
    ['{{ "_all" }}', 'cannot be part of'],
  ])('fails for the index %s', async (index, message) => {
    expect(await (await source({ index })).run()).toMatchObject({
      status: 'failed',
      message: expect.stringContaining(message),
    });
  });

  it('fails when the query fails on one shard', async () => {
    await put(`${prefix}-mixed-a`, { a: { size: 1 } });
    await put(`${prefix}-mixed-b`, { b: { size: 'big' } });
    const query = { match: { size: 'big' } };
    const mixed = await source({ index: `${prefix}-mixed-*`, query });
    expect(await mixed.run()).toMatchObject({ status: 'failed' });
    await eventually(async () => (await openCursors()) === 0);
  });

  it('chains by value, and drops no condition that lacks one', async () => {
    const chain = rack =>
      source(
        { index: hosts, query: { term: { n: 7 } } },
        {},
        { enrich: { as: 'peers', index: hosts, query: { term: { rack } } } },
      );
    const good = await chain('{{ rack }}');
    await good.run();
    expect((await good.list()).items[0].data.peers).toHaveLength(5);

    const run = await (await chain('{{ shelf }}')).run();
    expect(run.status).not.toBe('succeeded');
    expect(JSON.stringify(run)).toContain('gives no value');
  });

  it('reads everything first, and then only what has changed', async () => {
    const index = `${prefix}-tickets`;
    const on = day => ({ at: `2026-01-0${day}T00:00:00Z` });
    await put(index, { a: on(1), b: on(5), undated: {} });
    const tickets = await source(
      { index, query: { range: { at: { gte: '{{ $since }}' } } } },
      { incremental: { field: 'at' } },
    );
    await tickets.run();
    await put(index, { backdated: on(2), c: on(6) });
    expect(await tickets.run()).toMatchObject({ status: 'succeeded' });
    const { items } = await tickets.list();
    expect(items.map(item => item.id)).toEqual(['a', 'b', 'c', 'undated']);
  });
});
