import { setTimeout as sleep } from 'node:timers/promises';
import {
  describeWithPlugin,
  startPlugin,
  things,
} from '../../../../__testUtils__';
import {
  CLIENT_SECRET,
  startIssuer,
} from '../../../../__testUtils__/startIssuer';

let issuer: Awaited<ReturnType<typeof startIssuer>>;
beforeAll(async () => {
  issuer = await startIssuer();
});
beforeEach(() => {
  issuer.issued.length = 0;
});
afterAll(() => issuer.close());

describeWithPlugin('OAuth', plugin => {
  const clientSecret = CLIENT_SECRET;
  const steps = [
    { fetch: { path: '/things' } },
    { enrich: { path: '/things/{{ id }}', as: 'detail' } },
  ];
  const sourceWith = (auth, secrets, onCall = async (_token, _path) => {}) =>
    plugin.source(
      async ({ headers, path }) => {
        const token = await issuer.findToken(headers.authorization);
        await onCall(token, path);
        return token
          ? { json: path === '/things' ? things(20) : { seen: token.jti } }
          : { status: 401, json: {} };
      },
      { steps },
      {
        auth: {
          type: 'oauth2',
          issuer: issuer.url,
          clientId: 'basic',
          ...auth,
        },
        secrets,
      },
    );

  it.each([
    [{}, { clientSecret }],
    [{ clientId: 'body', clientAuth: 'body' }, { clientSecret }],
    [{ clientId: 'signer', clientAuth: 'privateKeyJwt' }, undefined],
    [
      { grant: 'password', username: 'ann' },
      { clientSecret, password: 'sesame' },
    ],
    [
      { clientId: 'public', grant: 'password', username: 'ann' },
      { password: 'sesame' },
    ],
    [{ clientId: 'public', grant: 'jwtBearer', username: 'ann' }, undefined],
  ])('gets one token with %j, and stores it nowhere', async (auth, secrets) => {
    const { privateKey } = issuer;
    const source = await sourceWith(auth, secrets ?? { privateKey });
    const run = await source.run();
    expect(run.message ?? run.status).toBe('succeeded');
    expect(issuer.issued).toHaveLength(1);
    expect((await source.objects())[1].detail).toEqual({ seen: '[redacted]' });
  });

  it('asks for scopes and an audience', async () => {
    const asked = { scopes: ['read', 'write'], audience: 'things' };
    const auth = {
      ...asked,
      issuer: undefined,
      tokenUrl: `${issuer.url}/token`,
    };
    await (await sourceWith(auth, { clientSecret })).run();
    expect(issuer.issued).toMatchObject([
      { scope: 'read write', audience: 'things' },
    ]);
  });

  it('renews once for all the calls that meet a 401', async () => {
    const source = await sourceWith(
      {},
      { clientSecret },
      async (token, path) => {
        await (path === '/things' && token.destroy());
      },
    );
    expect((await source.run()).status).toBe('succeeded');
    expect(issuer.issued).toHaveLength(2);
  });

  it('renews before a token expires', async () => {
    const onCall = jest.fn();
    const source = await sourceWith(
      { clientId: 'brief' },
      { clientSecret },
      onCall,
    );
    await source.run();
    await sleep(2100);
    await source.run();
    expect(issuer.issued.length).toBeGreaterThan(1);
    expect(onCall.mock.calls.filter(([token]) => !token)).toEqual([]);
  });

  it('saves a rotated refresh token, which replicas spend in turn', async () => {
    const refreshToken = await issuer.refreshToken();
    const source = await sourceWith(
      { grant: 'refreshToken' },
      { clientSecret, refreshToken },
    );
    const name = source.integration;
    const replicas = [
      await startPlugin(plugin.knex),
      await startPlugin(plugin.knex),
    ];
    try {
      const drafts = await Promise.all(
        replicas.map(replica => replica.dataset('Source', source.spec)),
      );
      // A dry run happens on the replica that is asked.
      const runs = await Promise.all([source, ...drafts].map(d => d.dryRun()));
      expect(runs.map(run => run.message ?? run.status)).toEqual(
        Array(3).fill('succeeded'),
      );
      expect(issuer.issued).toHaveLength(3);
      const { status, spec } = await plugin.client.getIntegration({ name });
      expect(status.revision).toBe(1);
      const rows = JSON.stringify(await plugin.knex('definitions'));
      expect(rows).not.toContain(issuer.issued[2].refresh_token);

      await plugin.integration({ ...spec, timeout: '9s' }, undefined, name);
      expect((await source.dryRun()).status).toBe('succeeded');
      expect(issuer.issued).toHaveLength(4);
    } finally {
      await Promise.all(replicas.map(replica => replica.stop()));
    }
  });

  it('names why the server refuses', async () => {
    const source = await sourceWith({}, { clientSecret: 'wrong' });
    expect((await source.run()).message).toMatch(
      /token request at .*\/token failed: it answered 401, invalid_client/,
    );
    expect(source.api.requests).toEqual([]);
  });

  it.each([
    [
      { json: { error: 'bad', error_description: `not ${clientSecret}` } },
      /200, bad, not \[redacted\]$/,
    ],
    [{ body: 'access_token=s3cr3t' }, /its answer is not a JSON object$/],
    [{ json: { token: 's3cr3t' } }, /has no valid access_token$/],
    [{ status: 307, headers: { location: '/x' }, json: {} }, /answered 307$/],
  ])('quotes no secret when the answer is %j', async (reply, message) => {
    const { url, requests } = await plugin.server(() => reply);
    const source = await sourceWith(
      { issuer: undefined, tokenUrl: url },
      { clientSecret },
    );
    expect((await source.run()).message).toMatch(message);
    expect(requests).toHaveLength(1);
  });

  it('tries discovery again after a 503, and sends no secret to another host', async () => {
    const { url, requests } = await plugin.server(({ origin }) => ({
      status: requests.length === 1 ? 503 : 200,
      json: { token_endpoint: origin.replace('127.0.0.1', 'localhost') },
    }));
    const source = await sourceWith({ issuer: url }, { clientSecret });
    expect((await source.run()).message).toMatch(/set that as auth\.tokenUrl/);
    expect(requests.map(({ method }) => method)).toEqual(['GET', 'GET']);
  });
});
