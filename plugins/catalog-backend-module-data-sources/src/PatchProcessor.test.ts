import { mockServices } from '@backstage/backend-test-utils';
import { PatchProcessor } from './PatchProcessor';

const entity = {
  apiVersion: 'backstage.io/v1alpha1',
  kind: 'Component',
  metadata: { name: 'a', description: 'own', tags: ['own'] },
  spec: { type: 'service', lifecycle: 'production', owner: 'team' },
};

function process(patches, stored = new Map()) {
  const cache = {
    get: async key => stored.get(key),
    set: async (key, value) => void stored.set(key, value),
  };
  const index = {
    patchesOf: async () =>
      patches?.map(patch => ({
        entityRef: 'component:default/a',
        overwrite: false,
        ...patch,
      })),
  };
  return new PatchProcessor({
    index,
    logger: mockServices.logger.mock(),
  }).preProcessEntity(entity, {}, () => {}, {}, cache);
}

const set = {
  metadata: { description: 'patched', title: 'Patched', tags: ['new', 'own'] },
};

describe('PatchProcessor', () => {
  it('fills gaps and adds to lists, or overwrites when told to', async () => {
    expect((await process([{ set }])).metadata).toMatchObject({
      description: 'own',
      title: 'Patched',
      tags: ['own', 'new'],
    });
    expect((await process([{ set, overwrite: true }])).metadata).toMatchObject(
      set.metadata,
    );
  });

  it('drops only the patch that would make the entity invalid', async () => {
    const patched = await process([
      { set: { spec: { dependsOn: ['no-kind'] } } },
      { set },
    ]);
    expect([patched.spec, patched.metadata.title]).toEqual([
      entity.spec,
      'Patched',
    ]);
  });

  it('keeps the last patches while they cannot be loaded', async () => {
    const stored = new Map();
    const patched = await process([{ set }], stored);
    expect(await process(undefined, stored)).toEqual(patched);
  });
});
