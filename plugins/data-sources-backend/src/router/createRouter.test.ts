import { mockCredentials } from '@backstage/backend-test-utils';
import { refusalOf, startPlugin, type TestPlugin } from '../__testUtils__';
import { limits } from '../limits';

describe('createRouter', () => {
  let plugin: TestPlugin;
  beforeAll(async () => {
    plugin = await startPlugin('SQLITE_3');
  });
  afterAll(() => plugin.stop());

  it('names the limit on the size of a body', async () => {
    const body = { filler: 'x'.repeat(limits.requestBodyBytes) };
    expect(
      await refusalOf(plugin.client.putSource({ name: 'a', body })),
    ).toMatch(/^413.*5 MB.*requestBodyBytes/);
  });

  it.each([
    ['a', 'application/json', '{x', /JSON at position 1/],
    ['a', 'application/yaml', 'a: 1', /Content-Type: application\/json/],
    ['a', 'application/x-www-form-urlencoded', '{}', /Content-Type/],
    [
      'deep',
      'application/json',
      '['.repeat(600) + ']'.repeat(600),
      /500 levels/,
    ],
    ['%E0%A4', 'application/json', '{}', /decode/],
  ])('refuses PUT /sources/%s as %s', async (name, type, body, cause) => {
    const response = await fetch(`${plugin.url}/sources/${name}`, {
      method: 'PUT',
      headers: {
        authorization: mockCredentials.service.header(),
        'content-type': type,
      },
      body,
    });

    expect(response.status).toBe(400);
    expect((await response.json()).error.message).toMatch(cause);
  });
});
