import { relativePath, serverPathsOf } from './relativePath';

it.each([
  ['/v2', '/v2', '/a/b'],
  ['/v2', '', '/v2/a/b'],
  ['https://api.test/api/v2/', '/api', '/v2/a/b'],
  ['/v2', '/v2/a', '/b'],
  ['/api/v2', '/gateway/api', '/v2/a/b'],
  ['https://api.test', '/api/v3', '/a/b'],
  ['https://{host}/{tenant}/api', '/acme', '/api/a/b'],
  ['{host}/v2', '', '/v2/a/b'],
  ['../v2', '', '/v2/a/b'],
])(
  'puts a path of the server %s under the base "%s" as %s',
  (url, base, expected) => {
    const servers = serverPathsOf(
      [{ servers: [{ url }] }],
      'https://api.test/docs/spec',
    );
    expect(
      relativePath('/a/b', servers, new URL(`https://api.test${base}`)),
    ).toBe(expected);
  },
);
