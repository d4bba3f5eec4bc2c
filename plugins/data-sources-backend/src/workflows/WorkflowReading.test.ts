import { describeWithPlugin, eventually, things } from '../__testUtils__';

const out = {
  name: 'out',
  entities: {
    kind: 'Resource',
    metadata: { name: '{{ name }}', description: '{{ text }}' },
    spec: { type: 'database', owner: 'team' },
  },
};

describeWithPlugin('a workflow', plugin => {
  // A ref belongs to one workflow.
  afterEach(async () => {
    for (const { metadata } of (await plugin.client.listWorkflows()).items) {
      await plugin.client.deleteWorkflow({ name: metadata.name });
    }
  });

  async function setUp(json: object[], spec = {}) {
    const upstream = { json };
    const source = await plugin.source(() => upstream, {
      maxRemovalPercent: 100,
    });
    const nodes = [{ name: 'in', source: source.name }, out];
    const workflow = await plugin.dataset('Workflow', { nodes, ...spec });
    const become = async (next = json) => {
      upstream.json = next;
      await source.run();
    };
    return { workflow, nodes, become };
  }

  it('waits for its input, and then runs only when that changes', async () => {
    const { workflow, become } = await setUp(things(2), { active: true });
    expect(await workflow.runs()).toEqual([]);

    await become();
    await eventually(
      async () => (await workflow.objects())['resource:default/thing-2'],
    );
    await become();

    expect(await workflow.runs()).toMatchObject([
      { trigger: 'input', status: 'succeeded' },
    ]);
  });

  it('keeps the last good entity of an item that stops making sense', async () => {
    const { workflow, become } = await setUp(
      things(2, () => ({ text: 'first' })),
    );
    await become();
    await workflow.run();
    await become([{ id: 1 }, { id: 2, name: 'thing-2', text: 'second' }]);

    expect(await workflow.run()).toMatchObject({
      status: 'partial',
      problemCount: 1,
    });
    expect(
      Object.values(await workflow.objects()).map(e => e.metadata.description),
    ).toEqual(['first', 'second']);
  });

  it('leaves a ref with the item that had it', async () => {
    const owner = { id: 2, name: 'twin', text: 'owner' };
    const { workflow, become } = await setUp([owner]);
    await become();
    await workflow.run();
    await become([{ id: 1, name: 'TWIN', text: 'intruder' }, owner]);

    const run = await workflow.run();

    expect(run.counts).toMatchObject({ changed: 0, unchanged: 1 });
    expect(run.problems[0].message).toMatch(
      /\/1: resource:default\/twin is already made/,
    );
    expect(
      (await workflow.objects())['resource:default/twin'].metadata.description,
    ).toBe('owner');
  });

  it('holds a drastic edit, but not what its source has removed', async () => {
    const { workflow, nodes, become } = await setUp(things(60));
    await become();
    await workflow.run();

    await become(things(30));
    expect(await workflow.run()).toMatchObject({
      status: 'succeeded',
      counts: { removed: 30 },
    });

    await workflow.save({
      nodes: [nodes[0], { name: 'few', filter: 'id < 3' }, out],
    });
    expect(await workflow.run()).toMatchObject({
      status: 'held',
      heldRemovals: 28,
    });
  });
});
