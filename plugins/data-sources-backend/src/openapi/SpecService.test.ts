import { schedulerServiceFactory } from '@backstage/backend-defaults/scheduler';
import { catalogServiceMock } from '@backstage/plugin-catalog-node/testUtils';
import { stringify } from 'yaml';
import { describeWithPlugin, eventually, refusalOf } from '../__testUtils__';
import { getting, listOf, record, ref, specOf } from '../__testUtils__/specs';

const entity = {
  apiVersion: 'backstage.io/v1alpha1',
  kind: 'API',
  metadata: { name: 'desk', namespace: 'default' },
  spec: { definition: stringify(specOf({ '/tickets': getting('Tickets') })) },
};

describeWithPlugin(
  'specs',
  plugin => {
    const endpoints = async (name, search?) =>
      (await plugin.client.listEndpoints({ name, search })).items;
    const paths = async (name, search?) =>
      (await endpoints(name, search)).map(({ path }) => path);
    const status = async name =>
      (await plugin.client.getIntegration({ name })).status.spec;

    it('fills in a chain that runs, and finds it while one types', async () => {
      const repo = record({
        id: 'integer',
        name: 'string',
        full_name: 'string',
        owner: record({ login: 'string' }),
        fork: ref('Repo'),
      });
      const spec = specOf(
        {
          '/orgs/{org}/repos': getting(
            'List repositories',
            record({ total: 'integer', items: listOf(ref('Repo')) }),
          ),
          '/repos/{owner}/{repo}/languages': getting('Get languages', {
            type: 'object',
          }),
        },
        {
          servers: [
            {
              url: 'https://{host}/{version}',
              variables: { version: { default: 'v3' } },
            },
          ],
          components: { schemas: { Repo: repo } },
        },
      );
      const api = await plugin.server(({ path }) => ({
        json: {
          '/v3/spec': spec,
          '/v3/orgs/acme/repos': {
            items: [{ id: 1, name: 'web', owner: { login: 'acme' } }],
          },
          '/v3/repos/acme/web/languages': { Go: 1 },
        }[path],
      }));
      const integration = await plugin.integration({
        baseUrl: `${api.url}/v3`,
        openapi: '/spec',
      });

      const [{ steps, id, sourceParameters }] = await endpoints(
        integration,
        'repositories lang',
      );
      const source = await plugin.dataset('Source', {
        integration,
        steps,
        id,
        parameters: { org: { default: 'acme' } },
      });
      await source.run();

      expect(sourceParameters).toEqual(['org']);
      const linked = '/repos/{owner}/{repo}/languages';
      expect((await paths(integration, linked))[0]).toBe(linked);
      expect(await source.objects()).toMatchObject({
        1: { languages: { Go: 1 } },
      });
      expect(await paths(integration, 'reposito')).toContain(
        '/orgs/{org}/repos',
      );
    });

    it('follows references without credentials to others, and skips broken ones', async () => {
      const other = await plugin.server(({ path }) => ({
        body:
          path === '/a.yaml'
            ? 'Thing: {$ref: b.yaml}'
            : 'properties: {uuid: {type: string}}',
      }));
      const spec = specOf({
        '/good': getting(
          'Good',
          listOf({ $ref: `${other.url}/a.yaml#/Thing` }),
        ),
        '/local': getting('Local', { $ref: `file://${__filename}` }),
        '/loop': { $ref: '#/paths/~1loop' },
        '/odd': { get: 'odd' },
      });
      const own = await plugin.server(() => ({ json: spec }));
      const name = await plugin.integration(
        { baseUrl: own.url, openapi: '/spec', auth: { type: 'bearer' } },
        { token: 'sesame-1' },
      );

      expect(await endpoints(name)).toMatchObject([
        { path: '/good', id: 'uuid' },
      ]);
      expect(
        (await status(name))?.skipped.map(({ message }) => message),
      ).toEqual([
        expect.stringMatching('local files are never read'),
        expect.stringMatching('leads only to itself'),
        'It is not an object',
      ]);
      expect(own.requests[0].headers.authorization).toBe('Bearer sesame-1');
      expect(JSON.stringify(other.requests)).not.toMatch('sesame');
    });

    it('keeps the list through a failure, and flags sources when it changes', async () => {
      let json: object = specOf({
        '/things': getting('Things'),
        '/things/{id}': getting('Thing'),
      });
      const steps = [
        { fetch: { path: '/things' } },
        { enrich: { path: '/things/{{ id }}', as: 'a' } },
        { enrich: { path: '/undocumented', as: 'b' } },
      ];
      const source = await plugin.source(
        () => ({ json }),
        { steps },
        { openapi: '/spec' },
      );
      const name = source.integration;
      await eventually(async () => (await status(name))?.state === 'ready');

      json = { message: 'Down' };
      expect(await plugin.client.refreshSpec({ name })).toMatchObject({
        state: 'failed',
        endpointCount: 2,
      });
      expect(await paths(name)).toHaveLength(2);

      json = specOf({
        '/things': getting('Things', undefined, { deprecated: true }),
      });
      await plugin.client.refreshSpec({ name });
      await plugin.client.refreshSpec({ name });
      expect(
        (await plugin.client.getSource({ name: source.name })).status
          .endpointWarnings,
      ).toMatchObject([
        { type: 'deprecated', step: 0 },
        { type: 'removed', step: 1 },
      ]);
    });

    it('prefers an upload, here large YAML, to the catalog until it is deleted', async () => {
      const api = await plugin.server(() => undefined);
      const name = await plugin.integration({
        baseUrl: api.url,
        openapi: 'api:desk',
      });
      const body = stringify({
        swagger: '2.0',
        basePath: '/v1',
        paths: { '/hosts': getting('x'.repeat(6e6)) },
      });

      expect(await plugin.client.uploadSpec({ name, body })).toMatchObject({
        state: 'ready',
        source: 'upload',
      });
      expect(
        await refusalOf(
          plugin.client.uploadSpec({ name, body: `${body}\n a: [` }),
        ),
      ).toMatch(/^400 .*not valid YAML at line/);
      await plugin.client.refreshSpec({ name });
      expect(await paths(name)).toEqual(['/v1/hosts']);

      await plugin.client.deleteSpec({ name });
      expect(await paths(name)).toEqual(['/tickets']);
    });
  },
  {
    features: [
      schedulerServiceFactory,
      catalogServiceMock.factory({ entities: [entity] }),
    ],
  },
);
