import fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeWithPlugin, things } from '../../../__testUtils__';
import { getting, inQuery, specOf } from '../../../__testUtils__/specs';

describeWithPlugin('paging from a spec', plugin => {
  async function run(param, read) {
    const spec = specOf({
      '/things': getting('Things', undefined, {
        parameters: [inQuery(param, { default: 1 })],
      }),
    });
    const source = await plugin.source(
      ({ path, query }) =>
        path === '/spec'
          ? sleep(30, { json: spec })
          : { json: read(query[param]) },
      {},
      { openapi: '/spec' },
    );
    return source.run();
  }

  it('reads every record right after a save, wherever pages start', () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(12),
        fc.integer({ min: 1, max: 5 }),
        fc.constantFrom(0, 1, 'offset'),
        async (count, size, first) => {
          const result = await run(
            first === 'offset' ? 'skip' : 'pageNo',
            at => {
              const start =
                first === 'offset'
                  ? Number(at ?? 0)
                  : ((at ?? first) - first) * size;
              return things(count).slice(start, start + size);
            },
          );
          expect(result).toMatchObject({
            status: 'succeeded',
            counts: { added: count },
          });
        },
      ),
      {
        seed: 1,
        numRuns: 15,
        examples: [
          [3, 5, 0],
          [3, 5, 1],
          [9, 2, 0],
        ],
      },
    ));

  it('takes a list for whole when the API ignores the parameter', async () => {
    const result = await run('page', page =>
      page ? things(7).reverse() : things(7),
    );
    expect(result).toMatchObject({ status: 'succeeded', counts: { added: 7 } });
  });
});
