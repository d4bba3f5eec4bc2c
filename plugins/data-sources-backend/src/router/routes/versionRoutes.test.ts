import { describeWithPlugin, refusalOf } from '../../__testUtils__';
import { limits } from '../../limits';

describeWithPlugin('versions', plugin => {
  const source = () => plugin.source(() => ({ json: [] }), { id: 'first' });

  it('reverts by saving again, if nobody else has saved', async () => {
    const { name, save } = await source();
    await save({ id: 'second' });
    const revert = ifMatch =>
      plugin.client.revertSource({ name, revision: 1, ifMatch });

    expect(await refusalOf(revert('1'))).toMatch(/^409/);
    expect((await revert('2')).status.revision).toBe(3);
    const { items } = await plugin.client.listSourceVersions({ name });
    expect(items.map(item => item.definition.spec.id)).toEqual([
      'first',
      'second',
      'first',
    ]);
  });

  it('refuses a version that names what is gone', async () => {
    const { name, save, integration, api } = await source();
    await save({ integration: await plugin.integration({ baseUrl: api.url }) });
    await plugin.client.deleteIntegration({ name: integration });

    expect(
      await refusalOf(plugin.client.revertSource({ name, revision: 1 })),
    ).toMatch(new RegExp(`^400.*${integration}`));
  });

  it('keeps no secret, and takes none to an earlier address', async () => {
    const at = host => ({
      baseUrl: `https://${host}`,
      auth: { type: 'bearer' },
    });
    const name = await plugin.integration(at('a.example.com'));
    await plugin.integration(at('b.example.com'), { token: 'sesame' }, name);

    const versions = await plugin.client.listIntegrationVersions({ name });
    const { status } = await plugin.client.revertIntegration({
      name,
      revision: 1,
    });

    expect(JSON.stringify(versions)).not.toMatch(/sesame/);
    expect(status.secrets).toEqual([{ name: 'token', isSet: false }]);
  });

  it('keeps only the latest, and none of a deleted definition', async () => {
    const { name, save } = await source();
    for (let index = 0; index < limits.versionsKept; index++) {
      await save({ id: `id${index}` });
    }
    const list = (more = {}) =>
      plugin.client.listSourceVersions({ name, ...more });

    const { nextCursor } = await list({ limit: limits.versionsKept - 1 });
    expect(await list({ cursor: nextCursor })).toMatchObject({
      total: limits.versionsKept,
      items: [{ revision: 2 }],
    });
    await plugin.client.deleteSource({ name });
    expect(await refusalOf(list())).toMatch(/^404/);
  });
});
