import fc from 'fast-check';
import { describeWithPlugin, eventually, refusalOf } from '../__testUtils__';

const KEEP = 3;

type Objects = Record<string, number>;

/** A source as a plain list of snapshots. */
class Model {
  snapshots: Array<{ number: number; objects: Objects }> = [];
  held?: { id: string; ids: string[] };

  get current(): Objects {
    return this.snapshots.at(-1)?.objects ?? {};
  }

  publish(objects: Objects) {
    const last = this.snapshots.at(-1);
    if (!last || changesOf(last.objects, objects).length > 0) {
      this.snapshots = [
        ...this.snapshots,
        { number: (last?.number ?? 0) + 1, objects },
      ].slice(-KEEP);
    }
  }

  read(upstream: Objects, runId: string) {
    const stored = Object.keys(this.current);
    const gone = stored.filter(id => !(id in upstream));
    const isDrastic =
      gone.length === stored.length ||
      (gone.length > 10 && gone.length * 4 > stored.length);
    this.held =
      gone.length > 0 && isDrastic ? { id: runId, ids: gone } : undefined;
    this.publish(this.held ? { ...this.current, ...upstream } : upstream);
    return this.held ? 'held' : 'succeeded';
  }
}

function changesOf(before: Objects, after: Objects) {
  return Object.keys({ ...before, ...after })
    .filter(id => before[id] !== after[id])
    .sort()
    .map(id => [id, before[id], after[id]]);
}

const upstreams = fc
  .tuple(fc.constantFrom(0, 3, 16, 18, 20), fc.nat(1), fc.nat(3))
  .map(([count, version, changed]) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, id) => [
        `k${id}`,
        id < changed ? version : 0,
      ]),
    ),
  );

const commands = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ type: fc.constant('run'), upstream: upstreams }),
  },
  {
    weight: 1,
    arbitrary: fc.record({ type: fc.constant('fail'), upstream: upstreams }),
  },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('approve') }) },
  {
    weight: 1,
    arbitrary: fc.record({
      type: fc.constant('restore'),
      back: fc.nat(KEEP - 1),
    }),
  },
);

describeWithPlugin('a source', plugin => {
  async function play(history) {
    const { client } = plugin;
    const model = new Model();
    let command;
    let lastHeld;
    const source = await plugin.source(
      () => {
        const json = Object.entries(command.upstream).map(([id, v]) => ({
          id,
          v,
        }));
        return {
          json: command.type === 'fail' ? [...json, { no: 'id' }] : json,
        };
      },
      { keepSnapshots: KEEP },
    );
    const { name } = source;

    const perform = {
      async run() {
        const run = await source.run();
        expect(run.status).toBe(model.read(command.upstream, run.id));
        lastHeld = model.held?.id ?? lastHeld;
      },
      async fail() {
        expect((await source.run()).status).toBe('failed');
        model.held = undefined;
      },
      async approve() {
        if (!lastHeld) return;
        const { items } = await client.listHeldRemovals({ id: lastHeld });
        expect(items.map(({ id }) => id)).toEqual(
          model.held?.ids.toSorted() ?? [],
        );
        expect(await refusalOf(client.approveRun({ id: lastHeld }))).toMatch(
          model.held ? /^not refused/ : /^409/,
        );
        await plugin.finished(lastHeld);
        model.publish(
          Object.fromEntries(
            Object.entries(model.current).filter(
              ([id]) => !model.held?.ids.includes(id),
            ),
          ),
        );
        model.held = undefined;
      },
      async restore() {
        const target = model.snapshots.at(-1 - command.back);
        if (!target) return;
        await client.restoreSourceSnapshot({ name, number: target.number });
        model.publish(target.objects);
        model.held = undefined;
      },
    };

    for (command of history) {
      await perform[command.type]();

      const numbers = model.snapshots
        .map(({ number }) => number)
        .reverse()
        .join();
      await eventually(
        async () =>
          (await client.listSourceSnapshots({ name })).items
            .map(s => s.number)
            .join() === numbers,
        5,
      );
      for (const { number, objects } of model.snapshots) {
        const page = await client.listSourceObjects({ name, snapshot: number });
        expect(
          Object.fromEntries(page.items.map(({ id, data }) => [id, data.v])),
        ).toEqual(objects);
        expect(page.total).toBe(page.items.length);

        const { items } = await client.listSourceChanges({
          name,
          from: number,
          to: model.snapshots.at(-1).number,
        });
        expect(
          items.map(({ id, before, after }) => [id, before?.v, after?.v]),
        ).toEqual(changesOf(objects, model.current));
      }
    }

    // Storage follows change: no version outlives the snapshots that had it.
    const oldest = model.snapshots[0]?.number ?? 0;
    const { id } = await plugin.knex('datasets').where({ name }).first();
    await eventually(
      async () =>
        !(await plugin
          .knex('objects')
          .where({ dataset_id: id })
          .where('valid_to', '<=', oldest)
          .first()),
      5,
    );
  }

  it('agrees with a plain model over runs, failures, holds, approvals, restores and pruning', async () => {
    expect.hasAssertions();
    await fc.assert(
      fc.asyncProperty(
        fc.array(commands, { minLength: 12, maxLength: 12 }),
        play,
      ),
      { seed: 7, numRuns: 8, endOnFailure: true },
    );
  });
});
