import { urlReaderServiceFactory } from '@backstage/backend-defaults/urlReader';
import { serve } from '@tributary/demo-api';
import {
  databases,
  eventually,
  startPortal,
} from './__testUtils__/startPortal';

const system = (name: string, description: string) => ({
  apiVersion: 'backstage.io/v1alpha1',
  kind: 'System',
  metadata: { name, description },
  spec: { owner: 'team' },
});

describe.each(databases.eachSupportedId())('the real catalog on %s', id => {
  let portal;
  let files;
  const find = async (name: string) => (await portal.entities('system'))[name];
  const register = (name: string) =>
    portal.catalog('POST', '/locations', {
      type: 'url',
      target: `${files.url}/${name}.yaml`,
    });

  async function workflow(name: string, sink: object, object = {}) {
    await portal.save('DataSource', name, { mode: 'manual' });
    await portal.client.putSourceObject({ name, id: '1', body: object });
    await portal.save('Workflow', name, {
      active: true,
      nodes: [
        { name: 'in', source: name },
        { name: 'out', ...sink },
      ],
    });
  }

  beforeAll(async () => {
    files = await serve(({ path }) => ({
      json: system(path.slice(1, -5), 'from a file'),
    }));
    portal = await startPortal(
      id,
      {},
      {
        backend: { reading: { allow: [{ host: new URL(files.url).host }] } },
        catalog: { rules: [{ allow: ['System', 'Location'] }] },
      },
      [urlReaderServiceFactory],
    );
  });

  afterAll(async () => {
    await portal.stop();
    files.close();
  });

  it('patches an entity when it appears, and reads it back without the patch', async () => {
    const set = {
      metadata: {
        annotations: { 'example.com/pager': '{{ pager }}' },
        description: 'patched',
      },
    };
    await workflow(
      'pagers',
      { patch: { entityRef: 'system:patched', set, overwrite: true } },
      { pager: 1 },
    );
    await register('patched');
    const pager = (value?: string) =>
      eventually(async () => {
        const entity = await find('patched');
        return (
          entity && entity.metadata.annotations['example.com/pager'] === value
        );
      });
    await pager('1');
    await portal.client.putSourceObject({
      name: 'pagers',
      id: '1',
      body: { pager: 2 },
    });
    await pager('2');

    const spec = {
      integration: 'catalog',
      mode: 'live',
      steps: [{ fetch: { filter: { kind: 'System' } } }],
    };
    await portal.save('DataSource', 'systems', spec);
    const { data } = await portal.client.getSourceObject({
      name: 'systems',
      id: 'system:default/patched',
    });
    expect(data.metadata.description).toBe('from a file');
    expect(JSON.stringify(data)).not.toMatch(/pager/);

    await portal.client.deleteWorkflow({ name: 'pagers' });
    await pager(undefined);
  });

  it('shows its own errors on the workflow, and missing owners in the plan', async () => {
    await workflow('odd', {
      entities: {
        kind: 'Unheard',
        metadata: { name: 'a' },
        spec: { owner: 'nobody' },
      },
    });

    const problem = await eventually(
      async () =>
        (await portal.client.listCatalogProblems({ name: 'odd' })).items[0],
    );
    const { status: _, ...definition } = await portal.client.getWorkflow({
      name: 'odd',
    });

    expect(problem).toEqual({
      entityRef: 'unheard:default/a',
      message: expect.stringMatching(/No processor recognized/),
    });
    expect(
      (await portal.client.dryRun({ body: { definition } })).plan.missingOwners,
    ).toEqual([{ ownerRef: 'group:default/nobody', count: 1 }]);
  });

  it('gives an entity to a file, and gets it back when the file lets go', async () => {
    await workflow('shared', { entities: system('shared', 'generated') });
    const described = (text: string) =>
      eventually(
        async () => (await find('shared'))?.metadata.description === text,
      );
    await described('generated');

    const { location } = await register('shared');
    await described('from a file');
    await portal.catalog('DELETE', `/locations/${location.id}`);

    expect(await described('generated')).toBe(true);
  });

  it("removes nothing when Tributary's database is emptied", async () => {
    await workflow('kept', { entities: system('kept', 'generated') });
    await eventually(() => find('kept'));
    await portal.stop();
    portal = await startPortal(id, { catalog: portal.knexes.catalog });

    await portal.client.reconcilePublications();
    await workflow('later', { entities: system('later', 'generated') });
    await eventually(() => find('later'));

    expect(await find('kept')).toBeDefined();
  });
});
