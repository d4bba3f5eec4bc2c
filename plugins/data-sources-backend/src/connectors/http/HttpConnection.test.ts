import {
  describeWithPlugin,
  eventually,
  refusalOf,
  things,
} from '../../__testUtils__';

const enriching = request => ({
  steps: [
    { fetch: { path: '/things' } },
    { enrich: { path: '/{{ id }}', as: 'more', ...request } },
  ],
});

describeWithPlugin('calling an API', plugin => {
  it.each([
    { body: 'sesame-1234 is wrong' },
    { json: { 'sesame-1234': [{ id: 1 }] } },
  ])('shows no part of the secret in %j', async answer => {
    const source = await plugin.source(
      () => answer,
      {},
      { auth: { type: 'bearer' }, secrets: { token: 'sesame-1234' } },
    );
    expect(JSON.stringify(await source.run())).not.toContain('sesame');
  });

  it('tries again after a 503, a cut connection and a rate-limit 403', async () => {
    const trouble = [
      { status: 503, json: {} },
      { drop: true },
      {
        status: 403,
        json: {},
        headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '0.1' },
      },
    ];
    const source = await plugin.source(
      () => trouble.shift() ?? { json: things(1) },
    );

    const run = await source.run();

    expect(run.status).toBe('succeeded');
    expect(run.requestLog.map(({ outcome }) => outcome)).toEqual([
      '503',
      expect.stringMatching(/closed/),
      '403',
      '200',
    ]);
  });

  it('does not try a refusal again, and says what the API said', async () => {
    const source = await plugin.source(() => ({
      status: 403,
      json: { message: 'needs read:org' },
    }));
    expect(await source.run()).toMatchObject({
      requests: 1,
      message: expect.stringMatching(/GET \/things answered 403.*read:org/),
    });
  });

  it('says until when it waits, holds back the other sources, and can be cancelled', async () => {
    const source = await plugin.source(() => ({
      status: 429,
      json: {},
      headers: { 'retry-after': '600' },
    }));
    const other = await plugin.dataset('Source', source.spec);
    const waitOf = async ({ id }) =>
      Date.parse(
        await eventually(
          async () => (await plugin.client.getRun({ id })).waitingUntil,
        ),
      );

    const first = await source.start();
    expect(await waitOf(first)).toBeGreaterThan(Date.now() + 500_000);
    const second = await other.start();
    expect(await waitOf(second)).toBeGreaterThan(Date.now() + 500_000);

    expect(source.api.requests).toHaveLength(1);
    for (const { id } of [first, second]) {
      expect((await plugin.client.cancelRun({ id })).status).toBe('cancelled');
    }
  });

  it('does not take a rate-limit 403 for an ignored status', async () => {
    const limited = {
      status: 403,
      json: {},
      headers: { 'retry-after': '0.001' },
    };
    const source = await plugin.source(
      ({ path }) => (path === '/things' ? { json: things(1) } : limited),
      enriching({ ignoreStatuses: [403] }),
    );
    expect((await source.run()).status).toBe('partial');
  });

  it('takes an ignored status and a 204 for no answer, but not in the first step', async () => {
    const source = await plugin.source(
      ({ path }) =>
        ({ '/things': { json: things(2) }, '/1': { status: 204 } })[path],
      enriching({ ignoreStatuses: [404] }),
    );

    expect((await source.run()).status).toBe('succeeded');
    expect(Object.values(await source.objects())).toEqual(things(2));
    expect(
      await refusalOf(
        source.save({
          steps: [{ fetch: { path: '/', ignoreStatuses: [404] } }],
        }),
      ),
    ).toMatch(/ignoreStatuses/);
  });

  it('follows a redirect to another origin with none of its headers', async () => {
    const other = await plugin.server(() => ({ json: things(1) }));
    const source = await plugin.source(
      ({ path }) => ({
        status: 302,
        headers: {
          location: path === '/things' ? '/moved' : `${other.url}/file`,
        },
      }),
      {},
      {
        auth: { type: 'bearer' },
        secrets: { token: 'sesame-1234' },
        headers: { 'X-Tenant': 'acme' },
      },
    );

    expect((await source.run()).counts.added).toBe(1);
    expect(source.api.requests[1].headers.authorization).toBe(
      'Bearer sesame-1234',
    );
    expect(JSON.stringify(other.requests)).not.toMatch(/sesame|acme/);
  });

  it('keeps values in their place in a path, and follows a whole URL on its origin', async () => {
    const keys = origin => [
      'a/b c?d#%',
      '..',
      '',
      null,
      `${origin}/given?x=a%2Cb`,
      'http://elsewhere.test/',
    ];
    const source = await plugin.source(
      ({ path, origin }) => ({
        json:
          path === '/things'
            ? keys(origin).map((key, id) => ({ id, key }))
            : {},
      }),
      enriching({ path: '{{ key }}' }),
    );

    expect((await source.run()).problemCount).toBe(4);
    expect(source.api.requests.map(({ url }) => url).sort()).toEqual([
      '/a%2Fb%20c%3Fd%23%25',
      '/given?x=a%2Cb',
      '/things',
    ]);
  });
});
