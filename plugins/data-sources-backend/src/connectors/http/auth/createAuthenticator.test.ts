import { linkPage } from '@tributary/demo-api';
import { describeWithPlugin, refusalOf, things } from '../../../__testUtils__';
import { queryAuthenticator } from './queryAuthenticator';

describeWithPlugin('authentication', plugin => {
  it.each([
    [{ type: 'bearer' }, { token: 'sesame\n' }, 'Bearer sesame'],
    [
      { type: 'basic', username: 'zoë' },
      { password: 'a:b' },
      'Basic em/DqzphOmI=',
    ],
    [
      { type: 'apiKey', in: 'header', name: 'Authorization', prefix: 'SSWS ' },
      { key: 'sesame' },
      'SSWS sesame',
    ],
    [{ type: 'apiKey', in: 'query', name: 'key' }, { key: 'a+b&c' }, 'a+b&c'],
  ])('signs every page with %j', async (auth, secrets, expected) => {
    const source = await plugin.source(
      request => linkPage(things(3), request, 2),
      {},
      { auth, secrets },
    );
    expect((await source.run()).counts.added).toBe(3);
    const sent = source.api.requests.map(
      ({ headers, query }) => headers.authorization ?? query.key,
    );
    expect(new Set(sent)).toEqual(new Set([expected]));
  });

  it.each([
    [{ type: 'oauth2', clientId: 'a' }, /either tokenUrl or issuer/],
    [{ type: 'apiKey', in: 'header', name: 'a b' }, /auth\.name: is not/],
    [{ type: 'backstage' }, /only an integration from a file/],
    [{ type: 'backstage', credentialsUrl: '{{ a' }, /credentialsUrl: .*lacks/],
  ])('refuses to save %j', async (auth, message) => {
    const saving = plugin.integration({ baseUrl: 'https://api.test', auth });
    expect(await refusalOf(saving)).toMatch(message);
  });

  it.each([
    ['another token URL', url => ({ tokenUrl: `${url}/other/token` })],
    ['an issuer', url => ({ tokenUrl: undefined, issuer: url })],
    ['the API', () => undefined],
  ])('drops secrets that would go to %s', async (_, change) => {
    const { url, requests } = await plugin.server(() => undefined);
    const auth = {
      type: 'oauth2',
      tokenUrl: `${url}/token`,
      clientId: 'portal',
      grant: 'password',
      username: 'ann',
    };
    const secrets = { password: 'sesame' };
    const source = await plugin.source(() => undefined, {}, { auth, secrets });
    const changed = change(url)
      ? { ...auth, ...change(url) }
      : { type: 'basic', username: 'ann' };
    await plugin.integration(
      { baseUrl: source.api.url, auth: changed },
      undefined,
      source.integration,
    );
    expect((await source.run()).message).toMatch(/lacks the secret password/);
    expect([...requests, ...source.api.requests]).toEqual([]);
  });
});

describe('a key in the query', () => {
  it.each([
    ['', '?api_key=k%2F1'],
    ['?a=b%20c+d&flag&e=[1]:,%7e', '?a=b%20c+d&flag&e=[1]:,%7e&api_key=k%2F1'],
    ['?a=%2f&api_key=***&b', '?a=%2f&api_key=k%2F1&b'],
    ['?api%5Fkey=old&my_api_key=x', '?api_key=k%2F1&my_api_key=x'],
  ])('signs %s and leaves the rest alone', async (search, expected) => {
    const url = new URL(`https://api.test/a%2Fb${search}`);
    const signed = await queryAuthenticator('api_key', 'k/1').sign(
      { method: 'GET', url, headers: {} },
      {} as any,
    );
    expect(signed.url.href).toBe(`https://api.test/a%2Fb${expected}`);
    expect(url.search).toBe(search);
  });
});
