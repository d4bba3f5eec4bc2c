import { describeWithPlugin, things } from '../../../__testUtils__';

// Each API is simulated from its public documentation.

const all = things(47);
const SIZE = 10;
const from = (at: number) => all.slice(at, at + SIZE);
const after = (at: number) => (at + SIZE < all.length ? at + SIZE : undefined);
const token = (at: number) => after(at) && `t${after(at)}+/=`;
const place = (cursor?: string) =>
  cursor ? Number(/^t(\d+)\+\/=$/.exec(cursor)[1]) : 0;
const offset = (value?: string) => Number(value ?? 0);
const paged = (value?: string, first = 1) =>
  (Number(value ?? first) - first) * SIZE;
const link = (url?: string | 0, rest = '') =>
  url ? { link: `<${url}>; rel="next"${rest}` } : {};
const pageUrl = (origin: string, at: number) =>
  after(at) && `${origin}/things?page=${at / SIZE + 2}`;

const graphQl = {
  method: 'POST',
  body: {
    query: 'query($from: String) { repos(after: $from) { nodes { id } } }',
  },
};

/** The API, what is detected or must be set, and how the API answers. */
const apis = [
  [
    'GitHub',
    { type: 'link' },
    ({ query, origin }, at = paged(query.page)) => ({
      json: from(at),
      headers: link(
        pageUrl(origin, at),
        `, <${origin}/things?page=5>; rel="last"`,
      ),
    }),
  ],
  [
    'GitHub search',
    { type: 'link', total: 'total_count' },
    ({ query, origin }, at = paged(query.page)) => ({
      json: { total_count: 47, incomplete_results: false, items: from(at) },
      headers: link(pageUrl(origin, at)),
    }),
  ],
  [
    'GitHub GraphQL',
    { in: 'body', param: 'variables.from' },
    ({ body }, at = place(JSON.parse(body).variables?.from)) => ({
      json: {
        data: {
          repos: {
            nodes: from(at),
            pageInfo: {
              endCursor: `t${at + SIZE}+/=`,
              hasNextPage: !!after(at),
            },
          },
        },
      },
    }),
    graphQl,
  ],
  [
    'GitLab',
    { type: 'cursor', param: 'page' },
    ({ query }, at = paged(query.page)) => ({
      json: from(at),
      headers: { 'x-next-page': after(at) ? `${at / SIZE + 2}` : '' },
    }),
  ],
  [
    'Bitbucket Cloud',
    { type: 'nextUrl', next: 'next' },
    ({ query, origin }, at = paged(query.page)) => ({
      json: {
        pagelen: SIZE,
        size: 47,
        page: at / SIZE + 1,
        values: from(at),
        next: pageUrl(origin, at),
      },
    }),
  ],
  [
    'Bitbucket Server',
    { param: 'start', next: 'nextPageStart' },
    ({ query }, at = offset(query.start)) => ({
      json: {
        size: from(at).length,
        start: at,
        isLastPage: !after(at),
        values: from(at),
        nextPageStart: after(at),
      },
    }),
  ],
  [
    'Azure DevOps',
    { param: 'continuationToken' },
    ({ query }, at = place(query.continuationToken)) => ({
      json: { count: from(at).length, value: from(at) },
      headers: token(at) ? { 'x-ms-continuationtoken': token(at) } : {},
    }),
  ],
  [
    'Jira',
    { type: 'offset', param: 'startAt' },
    ({ query }, at = offset(query.startAt)) => ({
      json: {
        startAt: at,
        maxResults: SIZE,
        isLast: !after(at),
        values: from(at),
      },
    }),
  ],
  [
    'Jira search',
    { param: 'nextPageToken' },
    ({ query }, at = place(query.nextPageToken)) => ({
      json: { isLast: !after(at), issues: from(at), nextPageToken: token(at) },
    }),
  ],
  [
    'Google',
    { param: 'pageToken' },
    ({ query }, at = place(query.pageToken)) => ({
      json: { projects: from(at), nextPageToken: token(at) },
    }),
  ],
  [
    'PagerDuty',
    { type: 'offset', more: 'more' },
    ({ query }, at = offset(query.offset)) => ({
      json: {
        services: from(at),
        limit: SIZE,
        offset: at,
        total: null,
        more: !!after(at),
      },
    }),
  ],
  [
    'Okta',
    { type: 'link' },
    ({ query, origin, url }, at = place(query.after)) => ({
      json: from(at),
      headers: {
        link: [
          `<${origin}${url}>; rel="self"`,
          link(
            token(at) &&
              `${origin}/things?after=${encodeURIComponent(token(at))}`,
          ).link,
        ].filter(Boolean),
      },
    }),
  ],
  [
    'Microsoft Graph',
    { next: '`@odata.nextLink`' },
    ({ query, origin }, at = offset(query.$skiptoken)) => ({
      json: query.$skiptoken
        ? {
            value: from(at),
            '@odata.nextLink':
              after(at) && `${origin}/things?$skiptoken=${after(at)}`,
          }
        : { value: [], '@odata.nextLink': `${origin}/things?$skiptoken=0` },
    }),
  ],
  [
    'Kubernetes',
    { param: 'continue' },
    ({ query }, at = place(query.continue)) => ({
      json: {
        kind: 'List',
        metadata: { continue: token(at) },
        items: from(at),
      },
    }),
  ],
  ['Argo CD', undefined, () => ({ json: { metadata: {}, items: all } })],
  [
    'Datadog',
    { param: 'page[number]', first: 0 },
    ({ query }) => ({
      json: {
        data: from(paged(query['page[number]'], 0)),
        included: [],
        meta: { page: { total_count: 47 } },
      },
    }),
  ],
  [
    'Datadog hosts',
    { type: 'offset', param: 'start' },
    ({ query }) => ({
      json: { host_list: from(offset(query.start)), total_matching: 47 },
    }),
  ],
  [
    'Sentry',
    { type: 'link' },
    ({ query, origin }, at = offset(query.cursor)) => ({
      json: from(at),
      headers: link(
        `${origin}/things?cursor=${at + SIZE}`,
        `; results="${!!after(at)}"`,
      ),
    }),
  ],
  [
    'Snyk',
    { next: 'links.next' },
    ({ query }, at = offset(query.after)) => ({
      json: {
        data: from(at),
        links: { next: after(at) && `/things?after=${after(at)}` },
      },
    }),
  ],
  [
    'SonarQube',
    { type: 'page', param: 'p', total: 'paging.total' },
    ({ query }, at = paged(query.p)) => ({
      json: {
        paging: { pageIndex: at / SIZE + 1, pageSize: SIZE, total: 47 },
        things: from(at),
        facets: [],
      },
    }),
  ],
  [
    'Slack',
    { param: 'cursor' },
    ({ query }, at = place(query.cursor)) => ({
      json: {
        ok: true,
        members: from(at),
        response_metadata: { next_cursor: token(at) ?? '', warnings: [] },
      },
    }),
  ],
  [
    'ServiceNow',
    { type: 'link' },
    ({ query, origin }, at = offset(query.sysparm_offset)) => ({
      // Access rules empty the second page.
      json: { result: at === SIZE ? [] : from(Math.max(0, at - SIZE)) },
      headers: {
        'x-total-count': '57',
        ...link(at < 50 && `${origin}/things?sysparm_offset=${at + SIZE}`),
      },
    }),
  ],
  [
    'Opsgenie',
    { next: 'paging.next' },
    ({ query, origin }, at = paged(query.page)) => ({
      json: {
        data: from(at),
        paging: { first: `${origin}/things`, next: pageUrl(origin, at) },
      },
    }),
  ],
  [
    'Terraform Cloud',
    { next: 'links.next' },
    ({ query, origin }, at = paged(query.page)) => ({
      json: {
        data: from(at),
        links: { next: pageUrl(origin, at) ?? null },
        meta: { pagination: { 'total-count': 47 } },
      },
    }),
  ],
  [
    'Grafana',
    undefined,
    ({ query }) => ({ json: from(paged(query.page)) }),
    { pagination: { type: 'page', param: 'page' } },
  ],
  [
    'Stripe',
    { param: 'starting_after' },
    ({ query }, at = offset(query.starting_after)) => ({
      json: { object: 'list', data: from(at), has_more: !!after(at) },
    }),
  ],
];

describeWithPlugin('detected paging', plugin => {
  const sourceOf = (handler, request = {}) =>
    plugin.source(handler, {
      steps: [{ fetch: { path: '/things', ...request } }],
    });

  it.each(
    apis.map(([name, paging, handler, request]) => ({
      name,
      paging,
      handler,
      request,
    })),
  )(
    'reads all of $name, and again with what it reported',
    async ({ paging, handler, request }) => {
      const source = await sourceOf(handler, request);

      const { status, message, counts, detected } = await source.run();
      expect({ status, message, added: counts.added }).toEqual({
        status: 'succeeded',
        added: 47,
      });
      expect({ paging: detected.pagination }).toMatchObject({ paging });

      await source.save({
        steps: [{ fetch: { path: '/things', ...request, ...detected } }],
      });
      expect(await source.run()).toMatchObject({
        status: 'succeeded',
        counts: { unchanged: 47 },
      });
    },
  );

  it('skips no page of an API that counts from 0, or from 1, without saying so', async () => {
    for (const first of [0, 1]) {
      const source = await sourceOf(({ query }) => ({
        json: { items: from(paged(query.page, first)), total: 47 },
      }));
      expect((await source.run()).counts.added).toBe(47);
    }
  });

  it.each([
    [
      'a total in a header',
      items => ({ json: items, headers: { 'x-total-count': '47' } }),
    ],
    ['a count', results => ({ json: { results, count: 47 } })],
    ['a count of pages', results => ({ json: { results, total_pages: 5 } })],
  ])('reads on when the only sign of more is %s', async (_, answer) => {
    const source = await sourceOf(({ query, headers }) => {
      const reply: any = answer(from(paged(query.page, 1)));
      return headers['if-none-match'] && !query.page
        ? { status: 304 }
        : { ...reply, headers: { ...reply.headers, etag: `"${query.page}"` } };
    });
    await source.run();
    expect(await source.run()).toMatchObject({
      status: 'succeeded',
      counts: { unchanged: 47 },
    });
  });

  it('does not take an ignored parameter for a second page because a field differs', async () => {
    let time = 0;
    const source = await sourceOf(() => ({
      json: {
        items: from(0).map(item => ({ ...item, time: time++ })),
        total: 20,
      },
    }));
    expect(await source.run()).toMatchObject({
      status: 'partial',
      message: expect.stringMatching(/Set pagination/),
    });
  });

  it('proves its guess in a dry run whose limit the first page fills', async () => {
    const source = await sourceOf(apis.find(([name]) => name === 'Google')[2]);
    expect((await source.dryRun(3)).detected).toMatchObject({
      records: 'projects',
      pagination: { param: 'pageToken' },
    });
  });

  it.each([
    [{ users: [], groups: [] }, /one of users, groups/],
    [{ id: 1 }, /`\$` if the body is the one record/],
    [{ ok: false, error: 'token_revoked', members: [] }, /token_revoked/],
    [{ data: [], errors: [{ detail: 'shard down' }] }, /shard down/],
    [{ errors: [] }, /evident list/],
  ])('finds no records in %j', async (json, message) => {
    const run = await (await sourceOf(() => ({ json }))).run();
    expect(run).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(message),
    });
  });

  it('adds a body as it is, with the records of all pages in its list', async () => {
    const order = { id: 9, total: 500, after: 'abc', items: [{ price: 500 }] };
    const source = await plugin.source(
      ({ path, query, origin }) =>
        ({
          '/things': { json: things(1) },
          '/order': { json: order },
          '/tags': {
            json: { name: 'app', tags: [query.last ?? 'a'] },
            headers: link(!query.last && `${origin}/tags?last=b`),
          },
        })[path],
      {
        steps: [
          { fetch: { path: '/things' } },
          { enrich: { path: '/order', as: 'order' } },
          { enrich: { path: '/tags', as: 'image' } },
        ],
      },
    );
    await source.run();

    expect((await source.objects())[1]).toMatchObject({
      order,
      image: { name: 'app', tags: ['a', 'b'] },
    });
  });
});
