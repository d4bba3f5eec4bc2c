import { serve } from '@tributary/demo-api';
import elasticsearchModule from '@tributary/plugin-data-sources-backend-module-elasticsearch';
import { startWithConnector } from './__testUtils__/startWithConnector';

const page = (ids, changes = {}) => ({
  _scroll_id: 'cursor',
  timed_out: false,
  _shards: { total: 2, successful: 2, failed: 0 },
  hits: {
    total: { value: 2, relation: 'eq' },
    hits: ids.map(_id => ({ _id, _index: 'i', _source: {} })),
  },
  ...changes,
});

describe('the elasticsearch connector on a mock', () => {
  let portal;
  let api;
  let answers;
  let requests;
  const connect = (settings = {}, secrets?) =>
    portal.integration(
      { type: 'elasticsearch', baseUrl: api.url, ...settings },
      secrets,
    );

  beforeAll(async () => {
    portal = await startWithConnector(elasticsearchModule);
    api = await serve(request => {
      requests.push(request);
      return { json: answers.shift() ?? {} };
    });
  });
  beforeEach(() => {
    requests = [];
  });
  afterAll(async () => {
    await portal.stop();
    api.close();
  });

  it('names _id as what identifies the objects by default', async () => {
    answers = [page(['a', 'b']), page([])];
    const { name, run } = await portal.source({
      integration: await connect(),
      steps: [{ fetch: { index: 'i' } }],
    });
    await run();
    const { defaultId } = await portal.client.listSourceFields({ name });
    expect(defaultId).toBe('_id');
  });

  it.each([
    ['timed out', page(['b'], { timed_out: true })],
    [
      '1 of 2 shards',
      page(['b'], { _shards: { total: 2, successful: 1, failed: 1 } }),
    ],
    [
      '1 of 2 clusters',
      page(['b'], { _clusters: { total: 2, successful: 1 } }),
    ],
    ['1 of 2 hits', page([])],
  ])('reports "%s", and frees the cursor', async (message, second) => {
    answers = [page(['a']), second];
    const source = await portal.source({
      integration: await connect(),
      steps: [{ fetch: { index: 'i' } }],
    });
    const run = await source.run();
    expect(run.status).not.toBe('succeeded');
    expect(JSON.stringify(run)).toContain(message);
    expect(requests.map(r => r.method)).toEqual(['POST', 'POST', 'DELETE']);
  });

  it.each([
    [{ type: 'apiKey' }, { key: 'c2VjcmV0' }, 'ApiKey c2VjcmV0'],
    [{ type: 'bearer' }, { token: 'a-long-token' }, 'Bearer a-long-token'],
    [
      { type: 'basic', username: 'me' },
      { password: 'a-password' },
      `Basic ${btoa('me:a-password')}`,
    ],
  ])('signs in with %j', async (auth, secrets, header) => {
    answers = [{ cluster_name: 'main', version: { number: '8.19.0' } }];
    const name = await connect({ auth }, secrets);
    const { message } = await portal.client.testIntegration({ name });
    expect(message).toContain('Elasticsearch 8.19.0');
    expect(requests[0].headers.authorization).toBe(header);
  });

  it.each([
    [{ term: { at: '{{ $since }}' } }, 'can only be the gt or gte'],
    [{ query_string: { query: 'a:{{ "b" }}' } }, 'read as code'],
    [{ query: { match_all: {} } }, 'must be one clause'],
  ])('refuses the query %j', async (query, message) => {
    const saved = portal.source({
      integration: await connect(),
      incremental: { field: 'at' },
      steps: [{ fetch: { index: 'i', query } }],
    });
    const error = await saved.catch(thrown => thrown);
    expect(error.cause.message).toContain(message);
  });
});
