import { describeWithPlugin, things } from './__testUtils__';
import { limits } from './limits';

const fetch = { fetch: { path: '/things' } };
const nested = '['.repeat(10_000) + ']'.repeat(10_000);

describeWithPlugin('limits', plugin => {
  it('refuses a huge object in a dry run as in a real one', async () => {
    const text = 'x'.repeat(limits.objectBytes);
    const source = await plugin.source(() => ({ json: [{ id: 1, text }] }));

    const run = await source.run();
    const dry = await source.dryRun();

    expect(run.message).toMatch("The object '1' is larger than 16 MB");
    expect(dry).toMatchObject({ status: 'failed', message: run.message });
  });

  it('makes a problem of one chained answer that is past a limit', async () => {
    const source = await plugin.source(
      ({ path }) => (path === '/2' ? { text: nested } : { json: things(2) }),
      { steps: [fetch, { enrich: { path: '/{{ id }}', as: 'more' } }] },
    );

    expect(await source.run()).toMatchObject({
      status: 'partial',
      problemCount: 1,
    });
  });

  it('fails the run when an expression of a chained call runs away', async () => {
    const path = '/{{ $pad(name, 400000000) }}';
    const source = await plugin.source(() => ({ json: things(2) }), {
      steps: [fetch, { enrich: { path, as: 'more' } }],
    });

    expect(await source.run()).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(
        /\$pad.*id 1: it builds too long a string/,
      ),
    });
  }, 30_000);
});
