import { serve } from '@tributary/demo-api';
import {
  databases,
  eventually,
  startPortal,
} from './__testUtils__/startPortal';

const spec = { type: 'service', lifecycle: 'production', owner: 'team' };

describe.each(databases.eachSupportedId())('the real catalog on %s', id => {
  let portal;
  let api;
  let json;
  const names = async () =>
    Object.keys(await portal.entities('component'))
      .sort()
      .join();

  beforeEach(async () => {
    json = [{ id: 'a' }, { id: 'b' }];
    api = await serve(() => ({ json }));
    portal = await startPortal(id);
    await portal.save('Integration', 'api', { type: 'http', baseUrl: api.url });
    await portal.save('DataSource', 'things', {
      integration: 'api',
      active: true,
      steps: [{ fetch: { path: '/' } }],
    });
    const metadata = { name: '{{ id }}', title: '{{ title }}' };
    await portal.save('Workflow', 'things', {
      active: true,
      nodes: [
        { name: 'in', source: 'things' },
        { name: 'out', entities: { kind: 'Component', metadata, spec } },
      ],
    });
    await eventually(async () => (await names()) === 'a,b');
  });

  afterEach(async () => {
    await portal.stop();
    api.close();
  });

  it('follows changes and removals, and the deletion of the workflow', async () => {
    json = [{ id: 'a', title: 'New' }, { id: 'c' }];
    await portal.client.runSource({ name: 'things' });
    await eventually(
      async () =>
        (await names()) === 'a,c' &&
        (await portal.entities('component')).a.metadata.title,
    );
    expect(
      (await portal.entities('component')).a.metadata.annotations,
    ).toMatchObject({
      'backstage.io/managed-by-location':
        'url:http://portal.test/data-sources/workflows/things',
    });

    await portal.client.deleteWorkflow({ name: 'things' });
    await eventually(async () => (await names()) === '');
  });

  it('is refilled after it was emptied', async () => {
    await portal.stop();
    portal = await startPortal(id, {
      'data-sources': portal.knexes['data-sources'],
    });

    await eventually(names);
    expect(await eventually(async () => (await names()) === 'a,b')).toBe(true);
  });
});
