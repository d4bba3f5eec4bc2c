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
          : {
              json: read(query[param]) ?? {},
              status: read(query[param]) ? 200 : 404,
            },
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

  it.each([
    [25, [4, 5], 'succeeded', 25],
    [30, [4, 5], 'succeeded', 30],
    [45, [3], 'failed', undefined],
  ])(
    'with %i records and a 404 for pages %j, ends %s',
    async (count, missing, status, added) => {
      const result = await run('page', (page = 1) =>
        missing.includes(+page)
          ? undefined
          : things(count).slice((page - 1) * 10, page * 10),
      );
      expect([result.status, result.counts?.added || undefined]).toEqual([
        status,
        added,
      ]);
    },
  );

  it('removes nothing while the spec that may tell of more pages is unread', async () => {
    let json: unknown = { items: things(9), total: 9 };
    const source = await plugin.source(
      ({ path }) => (path === '/spec' ? { status: 403, json: {} } : { json }),
      {},
      { openapi: '/spec' },
    );
    expect((await source.run()).status).toBe('succeeded');
    json = { items: things(8) };

    expect(await source.run()).toMatchObject({
      status: 'partial',
      message: expect.stringMatching(/spec could not be read.*403/),
      counts: { removed: 0 },
    });
  });

  it('takes a list for whole when the API ignores the parameter', async () => {
    const result = await run('page', page =>
      page ? things(7).reverse() : things(7),
    );
    expect(result).toMatchObject({ status: 'succeeded', counts: { added: 7 } });
  });
});
