import {
  coreServices,
  createServiceFactory,
} from '@backstage/backend-plugin-api';
import { mockServices } from '@backstage/backend-test-utils';
import {
  DefaultEventsService,
  eventsServiceRef,
} from '@backstage/plugin-events-node';
import { databases, eventually, startPlugin, things } from '../__testUtils__';

describe.each(databases.eachSupportedId())('events on %s', id => {
  const events = DefaultEventsService.create({
    logger: mockServices.logger.mock(),
  });
  const tasks = new Map();
  let plugin;
  let topics = 0;

  beforeAll(async () => {
    const scheduler = mockServices.scheduler.mock({
      scheduleTask: async task => void tasks.set(task.id, task.fn),
    });
    plugin = await startPlugin(id, {
      features: [
        createServiceFactory({
          service: eventsServiceRef,
          deps: {},
          factory: () => events,
        }),
        createServiceFactory({
          service: coreServices.scheduler,
          deps: {},
          factory: () => scheduler,
        }),
      ],
    });
  });
  afterAll(() => plugin.stop());

  async function setUp(listener) {
    const topic = `topic-${++topics}`;
    const state = {
      items: things(3, () => ({ v: 1, tags: [] })),
      gate: Promise.resolve(),
    };
    const source = await plugin.source(
      async ({ path }) => {
        const json =
          path === '/things'
            ? state.items
            : state.items.find(item => path === `/${item.id}`);
        await state.gate;
        return json && { json };
      },
      { active: true, keepSnapshots: 1, events: [{ topic, ...listener }] },
    );
    await tasks.get('follow-topics')();
    const idle = () =>
      eventually(async () =>
        (await source.runs()).every(run => run.finishedAt),
      );
    await idle();
    return {
      source,
      state,
      idle,
      publish: eventPayload => events.publish({ topic, eventPayload }),
    };
  }

  const fetch = { path: '/{{ $event.id }}' };

  it('refreshes one record, removes nothing, and pushes out no snapshot', async () => {
    const { source, state, idle, publish } = await setUp({
      fetch,
      filter: 'action = "push"',
    });
    state.items = [{ id: 2, v: 2, tags: ['a'] }];

    await publish({ action: 'star', id: 3 });
    await publish({ action: 'push', id: 2 });
    await idle();

    expect(Object.values(await source.objects()).map(({ v }) => v)).toEqual([
      1, 2, 1,
    ]);
    expect(source.api.requests.map(({ path }) => path)).toEqual([
      '/things',
      '/2',
    ]);
    expect(
      (await plugin.client.listSourceSnapshots({ name: source.name })).total,
    ).toBe(2);
  });

  it.each([
    ['a record', { fetch }, '/2'],
    ['the list', {}, '/things'],
  ])(
    'merges a burst during a run into one later read of %s',
    async (_, listener, path) => {
      const { source, state, idle, publish } = await setUp(listener);
      const gate = Promise.withResolvers<void>();
      state.gate = gate.promise;
      await source.start();
      await eventually(() => source.api.requests.length === 2);

      state.items = things(3, () => ({ v: 2 }));
      for (let delivery = 0; delivery < 10; delivery++) {
        await publish({ id: 2, delivery });
      }
      gate.resolve();
      await idle();

      expect((await source.objects())[2].v).toBe(2);
      expect(source.api.requests.slice(2).map(request => request.path)).toEqual(
        [path],
      );
    },
  );
});
