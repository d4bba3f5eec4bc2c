import {
  coreServices,
  createServiceFactory,
} from '@backstage/backend-plugin-api';
import { schedulerServiceFactory } from '@backstage/backend-defaults/scheduler';
import { createMockDirectory } from '@backstage/backend-test-utils';
import { serve } from '@tributary/demo-api';
import { rmSync, writeFileSync } from 'node:fs';
import {
  databases,
  definition,
  eventually,
  refusalOf,
  startPlugin,
} from '../../__testUtils__';

const yaml = (...documents) =>
  documents.map(one => JSON.stringify(one)).join('\n---\n');
const integration = definition('Integration', 'api', {
  type: 'http',
  baseUrl: 'http://127.0.0.1',
});
const source = (name, more = {}) =>
  definition('DataSource', name, {
    integration: 'api',
    steps: [{ fetch: { path: '/things' } }],
    ...more,
  });

describe.each(databases.eachSupportedId())('definition files on %s', id => {
  const folder = createMockDirectory();
  const running: Array<{ stop(): unknown }> = [];
  afterEach(async () => {
    for (const one of running.splice(0).reverse()) {
      await one.stop();
    }
  });

  async function start(files, options = {}) {
    folder.setContent(files);
    const plugin = await startPlugin(id, {
      dataSources: { definitions: [`${folder.path}/*.yaml`] },
      features: [schedulerServiceFactory],
      ...options,
    });
    running.push(plugin);
    const { client } = plugin;
    return {
      ...plugin,
      statusOf: async name => (await client.getSource({ name })).status,
      async errors() {
        const { items } = await client.reloadDefinitionFiles();
        return items.flatMap(({ error }) => error ?? []);
      },
    };
  }
  const write = (name, text) => writeFileSync(folder.resolve(name), text);

  it('keeps the last good definitions of a bad file, and loads the others', async () => {
    const { statusOf, errors } = await start({
      'a.yaml': yaml(source('a'), source('b')),
      'z.yaml': yaml(integration),
    });

    write('a.yaml', yaml(source('a', { id: '(' })));
    write('c.yaml', yaml(source('c')));
    expect(await errors()).toEqual([expect.stringMatching(/'a': spec.id/)]);
    expect(await statusOf('a')).toMatchObject({
      revision: 1,
      fileError: expect.stringMatching('spec.id'),
    });
    expect((await statusOf('c')).origin).toBe(folder.resolve('c.yaml'));

    write('a.yaml', 'kind: [unclosed');
    expect(await errors()).toEqual([expect.stringMatching('line 1, column')]);
    expect((await statusOf('b')).orphaned).toBeUndefined();

    write('a.yaml', yaml(source('a'), source('b')));
    expect(await errors()).toEqual([]);
    expect((await statusOf('a')).fileError).toBeUndefined();
  });

  it('names both files of a duplicate, and lets a definition move', async () => {
    const { statusOf, errors } = await start({
      'b.yaml': yaml(integration, source('a')),
    });

    write('a.yaml', yaml(source('a')));
    expect(await errors()).toEqual([
      expect.stringMatching(/a\.yaml and in .*b\.yaml/),
    ]);

    write('b.yaml', yaml(integration));
    expect(await errors()).toEqual([]);
    expect((await statusOf('a')).origin).toBe(folder.resolve('a.yaml'));
  });

  it('pauses what vanishes, resumes it, and lets only an orphan be deleted', async () => {
    const api = await serve(() => ({ json: [] }));
    running.push({ stop: () => api.close() });
    const text = yaml(source('a', { active: true, schedule: { every: '1h' } }));
    const { client, statusOf, errors } = await start({
      'a.yaml': text,
      'z.yaml': yaml({
        ...integration,
        spec: { type: 'http', baseUrl: api.url },
      }),
    });
    expect(await refusalOf(client.deleteSource({ name: 'a' }))).toMatch('409');

    rmSync(folder.resolve('a.yaml'));
    await eventually(async () => (await statusOf('a')).orphaned);
    expect((await statusOf('a')).nextRunAt).toBeUndefined();

    write('a.yaml', text);
    await errors();
    expect((await statusOf('a')).nextRunAt).toBeDefined();

    write('a.yaml', '');
    await errors();
    await client.deleteSource({ name: 'a' });
    expect((await client.listSources()).total).toBe(0);
  }, 30_000);

  it('starts without waiting for a URL, and orphans nothing when it fails', async () => {
    let release;
    const released = new Promise(resolve => {
      release = resolve;
    });
    let status = 200;
    const host = await serve(async () => {
      await released;
      return { status, body: yaml(source('a'), integration) };
    });
    running.push({ stop: () => host.close() });
    const { client, statusOf, errors } = await start(
      {},
      {
        dataSources: { definitions: [`${host.url}/all.yaml?token=sesame`] },
        config: {
          backend: { reading: { allow: [{ host: new URL(host.url).host }] } },
        },
      },
    );
    expect((await client.listSources()).total).toBe(0);
    release();
    await eventually(async () => (await client.listSources()).total);

    status = 404;
    expect(await errors()).toEqual([expect.stringMatching('404')]);
    expect((await statusOf('a')).orphaned).toBeUndefined();
    expect(JSON.stringify(await statusOf('a'))).not.toMatch('sesame');
  }, 30_000);

  it('searches for the files of a URL with a glob', async () => {
    const files = [integration, source('a')].map((one, index) => ({
      url: `https://git.test/${index}.yaml`,
      content: async () => Buffer.from(yaml(one)),
    }));
    const reader = createServiceFactory({
      service: coreServices.urlReader,
      deps: {},
      factory: () => ({ search: async () => ({ files }) }) as any,
    });
    const { statusOf, errors } = await start(
      {},
      {
        dataSources: { definitions: ['https://git.test/*.yaml'] },
        features: [reader],
      },
    );

    expect(await errors()).toEqual([]);
    expect((await statusOf('a')).origin).toBe('https://git.test/1.yaml');
  });
});
