import { serve } from '@tributary/demo-api';
import { describeWithPlugin, refusalOf, startPlugin } from '../__testUtils__';
import {
  getting,
  inQuery,
  listOf,
  record,
  specOf,
} from '../__testUtils__/specs';

const dated = { type: 'string', format: 'date-time' };
const spec = specOf({
  '/orgs/{org}/incidents': getting(
    'List incidents',
    listOf(record({ id: 'integer', title: 'string', priority: 'string' })),
    {
      parameters: [
        inQuery('status', { enum: ['open', 'closed'] }),
        inQuery('since', dated),
        inQuery('until', dated),
      ],
    },
  ),
  '/teams': getting('List teams', listOf(record({ id: 'integer' }))),
});

async function setUp(plugin, openapi?) {
  const api = await plugin.server(({ path }) => ({
    json: path === '/v2/spec' ? spec : [{ id: 1 }],
  }));
  const integration = await plugin.integration(
    { baseUrl: `${api.url}/v2`, openapi, auth: { type: 'bearer' } },
    { token: 'own-secret' },
  );
  return {
    api,
    suggest: text => plugin.client.suggest({ body: { integration, text } }),
  };
}

describeWithPlugin('suggest', plugin => {
  it('turns words into a source that runs, under a free name', async () => {
    const { api, suggest } = await setUp(plugin, '/spec');
    const text =
      'open incidents in the acme org with title and priority, include a start and end date';
    const { definition, confidence } = await suggest(text);
    await (
      await plugin.dataset('Source', definition.spec, definition.metadata.name)
    ).run();

    expect(confidence).toBe('high');
    expect(definition.spec.fields).toEqual([
      { path: 'title' },
      { path: 'priority' },
    ]);
    expect(api.requests.at(-1)).toMatchObject({
      path: '/v2/orgs/acme/incidents',
      query: {
        status: 'open',
        since: expect.stringMatching(/Z$/),
        until: expect.stringMatching(/Z$/),
      },
    });
    expect((await suggest(text)).definition.metadata.name).toBe('incidents-2');
    expect((await suggest('weather on the moon')).confidence).toBe('low');
  });

  it('keeps what a command asks for, and none of its credentials', async () => {
    const { api, suggest } = await setUp(plugin);
    const answer = await suggest(
      `curl -sSL -u me:pasted-1 \\\n -H "X-Desk-Key: pasted-2" -H 'X-Odd: own-secret' -H 'Accept: text/csv' -b 'a=pasted-3' \\\n ${api.url}/v2/orgs/acme/hosts?page=3&tag=a&tag=b&access_token=pasted-4&q=a{{b | jq .`,
    );

    expect(answer.definition.spec).toMatchObject({
      parameters: { org: { default: 'acme' } },
    });
    expect(answer.definition.spec.steps[0].fetch).toEqual({
      path: '/orgs/{{ $org }}/hosts',
      query: { tag: ['a', 'b'], q: 'a{{ "{" }}{b' },
      headers: { Accept: 'text/csv' },
      pagination: { type: 'page', param: 'page', first: 1 },
    });
    expect(JSON.stringify(answer)).not.toMatch(/pasted-|own-secret|127\.0/);
    expect(await refusalOf(suggest('curl -X DELETE /hosts/1'))).toMatch(
      /^400 .*only reads/,
    );
  });

  it('reads documentation', async () => {
    const { suggest } = await setUp(plugin);
    const { definition } = await suggest(
      'List backups\n\nGET /v2/tenants/:tenantId/backups\n\n| start_date | YYYY-MM-DD |\n| end_date | YYYY-MM-DD |\n| offset | Where to start |\n\n{"backups": [{"uuid": "a"}]}',
    );

    expect(definition.spec).toMatchObject({
      id: 'uuid',
      window: { start: '30d' },
    });
    expect(definition.spec.steps[0].fetch).toEqual({
      path: '/tenants/{{ $tenant_id }}/backups',
      records: 'backups',
      query: {
        start_date: '{{ $substring($start, 0, 10) }}',
        end_date: '{{ $substring($end, 0, 10) }}',
      },
      pagination: { type: 'offset', param: 'offset' },
    });
  });
});

// The model is a mock: a scripted server that speaks the same protocol.
it("takes a model's draft only if it is valid, and shows it no secret", async () => {
  let fetch: object = { path: '/teams' };
  const model = await serve(() => ({
    json: {
      choices: [
        {
          message: {
            content: JSON.stringify({
              title: 'Squads',
              spec: { steps: [{ fetch }] },
            }),
          },
        },
      ],
    },
  }));
  const plugin = await startPlugin('SQLITE_3', {
    dataSources: { model: { baseUrl: model.url, name: 'mock' } },
  });
  try {
    const { suggest } = await setUp(plugin, '/spec');
    expect(await suggest('squads own-secret\npassword: pasted')).toMatchObject({
      draftedBy: 'model',
      definition: { spec: { steps: [{ fetch }] } },
    });
    expect(model.requests[0].body).not.toMatch(/own-secret|pasted|127\.0/);

    for (fetch of [
      { path: '/{{ ( }}' },
      { path: '/purge', method: 'POST' },
      { path: '/teams', integration: 'other' },
    ]) {
      const { draftedBy, suggestions } = await suggest('squads');
      expect([draftedBy, suggestions.at(-1)]).toEqual([
        'search',
        expect.stringMatching('was not used'),
      ]);
    }
  } finally {
    await plugin.stop();
    model.close();
  }
});
