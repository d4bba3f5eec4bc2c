import { mockServices } from '@backstage/backend-test-utils';
import { serve } from '@tributary/demo-api';
import { generateKeyPairSync } from 'node:crypto';
import { backstageAuthenticator } from './backstageAuthenticator';

async function sign(integrations, target, credentialsUrl?, variables?) {
  const url = new URL(target);
  const addSecret = jest.fn();
  const { headers } = await backstageAuthenticator(credentialsUrl, {
    settings: { baseUrl: url.origin },
    config: mockServices.rootConfig({ data: { integrations } }),
    addSecret,
  } as any).sign({ method: 'GET', url, headers: {} }, {
    scope: { variables },
  } as any);
  expect(headers.authorization).toContain(addSecret.mock.calls[0][0]);
  return headers.authorization;
}

describe('backstageAuthenticator', () => {
  const integrations = {
    github: [{ host: 'github.com', token: 'hub' }],
    gitlab: [
      { host: 'lab.test', apiBaseUrl: 'https://lab.test/api/v4', token: 'lab' },
    ],
    azure: [
      { host: 'dev.azure.com', credentials: [{ personalAccessToken: 'az' }] },
    ],
  };

  it.each([
    ['https://api.github.com/orgs/acme/repos', 'Bearer hub'],
    ['https://api.github.com/graphql', 'Bearer hub'],
    ['https://lab.test/api/v4/projects', 'Bearer lab'],
    ['https://dev.azure.com/acme/_apis/projects', `Basic ${btoa(':az')}`],
  ])('signs %s', async (url, expected) => {
    expect(await sign(integrations, url)).toBe(expected);
  });

  it.each([
    ['https://other.test/', 'https://github.com/acme', /No entry under/],
    ['http://lab.test/', undefined, /No entry under/],
    ['https://lab.test/', 'https://github.com/acme', /a URL on lab\.test/],
    ['https://api.bitbucket.org/2.0', undefined, /has no credentials/],
  ])('does not sign %s for %s', async (url, credentialsUrl, message) => {
    await expect(sign(integrations, url, credentialsUrl)).rejects.toThrow(
      message,
    );
  });

  it('picks a GitHub App installation by the template or the path', async () => {
    const api = await serve(({ method, path }) => ({
      json:
        method === 'GET'
          ? ['acme', 'umbrella'].map((login, index) => ({
              id: index + 1,
              account: { login },
            }))
          : {
              token: `installation-${path.split('/')[3]}`,
              expires_at: new Date(Date.now() + 3_600_000).toISOString(),
            },
    }));
    const privateKey = generateKeyPairSync('rsa', { modulusLength: 2048 })
      .privateKey.export({ type: 'pkcs8', format: 'pem' })
      .toString();
    const app = { appId: 1, privateKey, clientId: 'a', clientSecret: 'b' };
    const github = [{ host: 'hub.test', apiBaseUrl: api.url, apps: [app] }];
    try {
      expect([
        await sign(
          { github },
          `${api.url}/graphql`,
          'https://hub.test/{{ $org }}',
          { org: 'umbrella' },
        ),
        await sign({ github }, `${api.url}/repos/acme/portal/tags`),
      ]).toEqual(['Bearer installation-2', 'Bearer installation-1']);
    } finally {
      api.close();
    }
  });
});
