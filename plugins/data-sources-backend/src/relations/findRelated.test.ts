import { mockCredentials } from '@backstage/backend-test-utils';
import {
  definition,
  describeWithPlugin,
  eventually,
  things,
} from '../__testUtils__';

describeWithPlugin('a relation', plugin => {
  let rotations = [
    { id: 'r', title: 'Day', services: ['thing-1', 'thing-2', 'thing-3'] },
  ];
  let from;
  let to;

  beforeAll(async () => {
    from = await plugin.source(() => ({ json: things(4) }), {
      readers: ['user:default/reader'],
    });
    to = await plugin.source(() => ({ json: rotations }));
    await Promise.all([from.run(), to.run()]);
  });

  it('is suggested from overlapping values', async () => {
    expect(
      (await plugin.client.suggestRelations({ name: from.name })).items,
    ).toEqual([
      {
        from: { source: from.name, key: 'name' },
        to: { source: to.name, key: 'services' },
        share: 0.75,
      },
    ]);
  });

  it('links both ways, follows its sources, and shows only what may be read', async () => {
    const spec = {
      type: 'coveredBy',
      inverse: 'covers',
      from: { source: from.name, key: 'name' },
      to: { source: to.name, key: 'services' },
    };
    await plugin.client.putRelation({
      name: 'cover',
      body: definition('Relation', 'cover', spec),
    });
    const related = async ({ name }, id, client = plugin.client) =>
      (await client.listRelatedObjects({ name, id })).items;

    await eventually(async () => (await related(to, 'r')).length === 3);
    expect(await related(from, '1')).toEqual([
      { type: 'coveredBy', source: to.name, id: 'r', label: 'Day' },
    ]);
    expect(
      await related(
        from,
        '1',
        plugin.clientAs(mockCredentials.user.header('user:default/reader')),
      ),
    ).toEqual([]);

    rotations = [{ id: 'r', title: 'Day', services: ['thing-4'] }];
    await to.run();
    await eventually(async () => (await related(from, '1')).length === 0);
    expect(await related(to, 'r')).toMatchObject([{ type: 'covers', id: '4' }]);
  });
});
