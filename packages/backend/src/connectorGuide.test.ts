import { serve } from '@tributary/demo-api';
import { readFileSync } from 'node:fs';
import prometheusModule from './__testUtils__/prometheusModule';
import { startWithConnector } from './__testUtils__/startWithConnector';

const read = (path: string) => readFileSync(`${__dirname}/${path}`, 'utf8');

describe('the connector in the docs', () => {
  it('is the one that is tested', () => {
    expect(read('../../../docs/connectors.md')).toContain(
      read('__testUtils__/prometheusModule.ts'),
    );
  });

  it('reads a list, and removes nothing after a warning', async () => {
    const answers = [{ data: ['a', 'b'] }, { data: [], warnings: ['down'] }];
    const api = await serve(() => ({ json: answers.shift() }));
    const portal = await startWithConnector(prometheusModule);
    const source = await portal.source({
      integration: await portal.integration(
        { type: 'prometheus', baseUrl: api.url },
        { token: 'a-long-token' },
      ),
      steps: [{ fetch: { label: 'job' } }],
    });

    const runs = [await source.run(), await source.run()];
    const { items } = await source.list();
    await portal.stop();
    api.close();

    expect(runs.map(run => run.status)).toEqual(['succeeded', 'partial']);
    expect(items.map(item => item.id)).toEqual(['a', 'b']);
  });
});
