import { linkPage } from '@tributary/demo-api';
import fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeWithPlugin, things } from '../../__testUtils__';

const fetching = request => ({
  steps: [{ fetch: { path: '/things', ...request } }],
});
const offsets = { type: 'offset', param: 'offset', total: 'total' };

/** How each style says where to start, and what it answers from there. */
const styles = {
  link: {
    pagination: { type: 'link' },
    start: (q, size) => (q.page ?? 0) * size,
  },
  nextUrl: {
    pagination: { type: 'nextUrl', next: 'next' },
    start: (q, size) => (q.page ?? 0) * size,
  },
  page: {
    pagination: { type: 'page', param: 'page', first: 0 },
    start: (q, size) => q.page * size,
  },
  pageWithTotal: {
    pagination: { type: 'page', param: 'page', first: 0, total: 'total' },
    start: (q, size) => q.page * size,
  },
  offset: {
    pagination: { type: 'offset', param: 'offset', more: 'more' },
    start: q => +q.offset,
  },
  offsetWithTotal: { pagination: offsets, start: q => +q.offset },
  cursor: {
    pagination: { type: 'cursor', param: 'after', next: 'cursor' },
    start: (q, _, list) =>
      list.filter(({ id }) => id <= (q.after?.slice(1) ?? 0)).length,
  },
  auto: { pagination: 'auto', start: (q, size) => (q.page ?? 0) * size },
};

const faults = {
  none: undefined,
  refused: { status: 400, json: {} },
  errorBody: { json: { ok: false, error: 'no', items: [] } },
  cutOff: { body: '{"items": [' },
  signInPage: {
    body: '<html></html>',
    headers: { 'content-type': 'text/html' },
  },
  throttled: { status: 429, json: {}, headers: { 'retry-after': '0.01' } },
  dropped: { drop: true },
};

describeWithPlugin('reading a list', plugin => {
  it('equals upstream when it succeeds, and never removes what still exists', async () => {
    const round = fc.record({
      ids: fc.uniqueArray(fc.integer({ min: 1, max: 30 }), {
        minLength: 1,
        maxLength: 25,
        size: 'max',
      }),
      fault: fc.constantFrom(
        ...Object.keys(faults),
        'deletion',
        'deletion',
        'repeat',
      ),
      at: fc.integer({ min: 1, max: 4 }),
    });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.keys(styles)),
        fc.integer({ min: 1, max: 8 }),
        fc.array(round, { minLength: 3, maxLength: 3 }),
        async (style, size, rounds) => {
          const { pagination, start } = styles[style];
          const state = {
            list: [],
            calls: 0,
            round: rounds[0],
            last: undefined,
          };
          const source = await plugin.source(
            ({ query, origin }) => {
              const fault =
                ++state.calls === state.round.at && state.round.fault;
              if (faults[fault] || (fault === 'repeat' && state.calls > 1)) {
                return faults[fault] ?? state.last;
              }
              if (fault === 'deletion') state.list = state.list.slice(1);
              const at = start(query, size, state.list);
              const items = state.list.slice(at, at + size);
              const more = at + size < state.list.length;
              const next = more
                ? `${origin}/things?page=${at / size + 1}`
                : null;
              const total = style.endsWith('Total')
                ? state.list.length
                : undefined;
              state.last = {
                json: {
                  items,
                  total,
                  more,
                  next,
                  cursor: more ? `c${items.at(-1).id}` : null,
                },
                headers:
                  next && style === 'link'
                    ? { link: `<${next}>; rel="next"` }
                    : {},
              };
              return state.last;
            },
            { ...fetching({ pagination }), maxRemovalPercent: 100 },
          );

          for (const [version, current] of rounds.entries()) {
            const before = await source.objects();
            const list = current.ids
              .toSorted((a, b) => a - b)
              .map(id => ({ id, version }));
            Object.assign(state, { list, calls: 0, round: current });

            const { status } = await source.run();

            const after = await source.objects();
            const lost = state.list.filter(
              ({ id }) => before[id] && !after[id],
            );
            expect(lost).toEqual([]);
            // A list that changes during the read has no one state to be equal to.
            const expected = {
              succeeded: state.list === list ? list : undefined,
              failed: Object.values(before),
            };
            const found = Object.values(after);
            expect(found).toEqual(expected[status] ?? found);
          }
        },
      ),
      { seed: 3, numRuns: 30 },
    );
  });

  it.each([
    [
      'the total changes',
      n => ({ total: 30 + n, items: things(40).slice(n, n + 10) }),
      /total changed/,
    ],
    [
      'the total is not met',
      n => ({ total: 50, items: things(20).slice(n, n + 10) }),
      /counts 50 records, but gave 20/,
    ],
    [
      'the last page repeats',
      n => ({ items: things(20).slice(Math.min(n, 10)).slice(0, 10) }),
      /repeats/,
    ],
  ])('is partial when %s', async (_, answer, message) => {
    const source = await plugin.source(
      ({ query }) => ({ json: answer(+query.offset) }),
      fetching({ pagination: offsets }),
    );
    expect(await source.run()).toMatchObject({
      status: 'partial',
      message: expect.stringMatching(message),
    });
  });

  it('is partial when a mistyped next finds nothing', async () => {
    const source = await plugin.source(
      () => ({ json: { items: things(2), next_cursor: 'a' } }),
      fetching({
        pagination: { type: 'cursor', param: 'cursor', next: 'nextCursor' },
      }),
    );
    expect((await source.run()).status).toBe('partial');
  });

  it('fetches pages at once when the total is known, and skips nothing when one is short', async () => {
    let [busy, mostBusy] = [0, 0];
    const source = await plugin.source(
      async ({ query }) => {
        mostBusy = Math.max(mostBusy, ++busy);
        await sleep(20);
        busy--;
        const size = query.offset === '50' ? 7 : 10;
        return {
          json: {
            total: 300,
            items: things(300).slice(+query.offset, +query.offset + size),
          },
        };
      },
      fetching({ pagination: offsets }),
    );

    expect(await source.run()).toMatchObject({
      status: 'succeeded',
      counts: { added: 300 },
    });
    expect(mostBusy).toBeGreaterThan(4);
  });

  it('starts again when its cursor has expired', async () => {
    const expiries = [{ status: 410, json: {} }];
    const source = await plugin.source(
      request =>
        (request.query.page === '3' && expiries.pop()) ||
        linkPage(things(30), request, 10),
    );
    expect(await source.run()).toMatchObject({
      status: 'succeeded',
      counts: { added: 30 },
    });
  });

  it('sends a cursor in a header, with the body unchanged', async () => {
    const source = await plugin.source(
      ({ headers, body }) => ({
        json: {
          items: [{ id: headers['x-from'] ?? body }],
          next: headers['x-from'] ? null : 'b',
        },
      }),
      fetching({
        method: 'POST',
        body: { n: '{{ 1 + 1 }}' },
        pagination: {
          type: 'cursor',
          in: 'header',
          param: 'X-From',
          next: 'next',
        },
      }),
    );
    await source.run();
    expect(Object.keys(await source.objects())).toEqual(['b', '{"n":2}']);
  });
});
