import { readFileSync } from 'node:fs';
import { eventually, startPortal } from './__testUtils__/startPortal';
import tierModule from './__testUtils__/tierModule';

const read = (path: string) => readFileSync(path, 'utf8');

describe('the catalog processor in the docs', () => {
  it('is the one that is tested', () => {
    expect(read(`${__dirname}/../../../docs/other-plugins.md`)).toContain(
      read(`${__dirname}/__testUtils__/tierModule.ts`),
    );
  });

  it('labels the entities that have an object, and leaves the others', async () => {
    const portal = await startPortal('SQLITE_3', {}, {}, [tierModule]);
    for (const [name, ids] of Object.entries({
      tiers: ['a'],
      things: ['a', 'b'],
    })) {
      await portal.save('DataSource', name, { mode: 'manual' });
      for (const id of ids) {
        await portal.client.putSourceObject({
          name,
          id,
          body: { id, tier: 1 },
        });
      }
    }
    const entities = {
      kind: 'System',
      metadata: { name: '{{ id }}' },
      spec: { owner: 'team' },
    };
    await portal.save('Workflow', 'things', {
      active: true,
      nodes: [
        { name: 'in', source: 'things' },
        { name: 'out', entities },
      ],
    });

    const { a, b } = await eventually(async () => {
      const systems = await portal.entities('system');
      return systems.a && systems.b && systems;
    });
    await portal.stop();

    expect([a.metadata.labels, b.metadata.labels]).toEqual([
      { tier: '1' },
      undefined,
    ]);
  });
});
