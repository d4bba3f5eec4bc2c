import { createMockDirectory } from '@backstage/backend-test-utils';
import { serve } from '@tributary/demo-api';
import { spawn, spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import {
  databases,
  eventually,
  startPortal,
} from './__testUtils__/startPortal';

// The registry lists 100 repositories on a page.
const REPOSITORIES = 105;

// Debian's package. CI installs it, and must not pass without it.
const isInstalled = !spawnSync('docker-registry', ['--version']).error;
const describeIfInstalled =
  isInstalled || process.env.TRIBUTARY_TEST_SERVERS ? describe : describe.skip;

async function push(url: string, repository: string, tags: string[]) {
  const config = '{"architecture":"amd64","os":"linux"}';
  const digest = `sha256:${hash('sha256', config)}`;
  const upload = await fetch(`${url}/v2/${repository}/blobs/uploads/`, {
    method: 'POST',
  });
  await fetch(`${upload.headers.get('location')}&digest=${digest}`, {
    method: 'PUT',
    body: config,
  });
  const mediaType = 'application/vnd.oci.image.manifest.v1+json';
  const manifest = {
    schemaVersion: 2,
    mediaType,
    config: {
      mediaType: 'application/vnd.oci.image.config.v1+json',
      digest,
      size: config.length,
    },
    layers: [],
  };
  for (const tag of tags) {
    const response = await fetch(`${url}/v2/${repository}/manifests/${tag}`, {
      method: 'PUT',
      headers: { 'content-type': mediaType },
      body: JSON.stringify(manifest),
    });
    expect(response.status).toBe(201);
  }
}

describeIfInstalled('a real container registry', () => {
  const folder = createMockDirectory();
  let registry;
  let url;

  beforeAll(async () => {
    const placeholder = await serve(() => undefined);
    url = placeholder.url;
    placeholder.close();
    folder.setContent({
      'config.yml': JSON.stringify({
        version: '0.1',
        storage: { inmemory: {} },
        http: { addr: new URL(url).host },
      }),
    });
    registry = spawn(
      'docker-registry',
      ['serve', folder.resolve('config.yml')],
      { stdio: 'ignore' },
    );
    await eventually(() => fetch(`${url}/v2/`).catch(() => false));
    for (let n = 1; n <= REPOSITORIES; n++) {
      await push(url, `team/app-${n}`, ['latest', `v${n}`]);
    }
  });

  afterAll(() => registry.kill());

  it.each(databases.eachSupportedId())(
    'fills the catalog with Resources on %s',
    async id => {
      const portal = await startPortal(id);
      await portal.save('Integration', 'registry', {
        type: 'http',
        baseUrl: `${url}/v2`,
      });
      await portal.save('DataSource', 'images', {
        integration: 'registry',
        active: true,
        steps: [
          { fetch: { path: '/_catalog', records: 'repositories' } },
          { map: '{ "id": $ }' },
          {
            enrich: {
              path: '/{{ id }}/tags/list',
              records: 'tags',
              as: 'tags',
            },
          },
        ],
      });
      const entities = {
        kind: 'Resource',
        metadata: { name: '{{ id }}', tags: '{{ tags }}' },
        spec: {
          type: 'container-image',
          owner: '{{ $substringBefore(id, "/") }}',
        },
      };
      await portal.save('Workflow', 'images', {
        active: true,
        nodes: [
          { name: 'in', source: 'images' },
          { name: 'out', entities },
        ],
      });

      const resources = await eventually(async () => {
        const found = await portal.entities('resource');
        return Object.keys(found).length === REPOSITORIES && found;
      });
      const { status } = await portal.client.getSource({ name: 'images' });
      await portal.stop();

      expect(status.lastRun).toMatchObject({
        status: 'succeeded',
        requests: 2 + REPOSITORIES,
      });
      expect(resources['team-app-99'].metadata.tags.sort()).toEqual([
        'latest',
        'v99',
      ]);
      expect(resources['team-app-99'].spec.owner).toBe('team');
    },
  );
});
