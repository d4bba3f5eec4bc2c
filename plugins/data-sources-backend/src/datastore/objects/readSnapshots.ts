import { NotFoundError } from '@backstage/errors';
import {
  type ObjectChange,
  type ObjectVersion,
  parseJson,
  type Snapshot,
} from '@tributary/plugin-data-sources-common';
import type { Knex } from 'knex';
import type { Database } from '../openDatabase';
import { countRows, pageAfter, toIsoTime } from '../rows';
import type { ObjectRow, SnapshotRow } from '../tables';
import { idOf, keyOf, type SnapshotRef, versionsOf } from './versions';

function isIn(
  row: Pick<ObjectRow, 'valid_from' | 'valid_to'>,
  snapshot: number,
): boolean {
  return row.valid_from <= snapshot && (row.valid_to ?? Infinity) > snapshot;
}

/**
 * Gives a snapshot's size. Pruning drops a snapshot before its versions, so
 * when this is asked after a read, it proves that the read was whole.
 */
export async function checkSnapshot(
  db: Database,
  { datasetId, snapshot }: SnapshotRef,
): Promise<number> {
  const row = await db<SnapshotRow>('snapshots')
    .where({ dataset_id: datasetId, number: snapshot })
    .first();
  if (!row) {
    throw new NotFoundError(
      `Snapshot ${snapshot} is not kept. Read the current one, or raise keepSnapshots`,
    );
  }
  return row.object_count;
}

/** The kept snapshots and the current one, newest first. */
export async function listSnapshots(
  db: Database,
  current: SnapshotRef,
): Promise<Snapshot[]> {
  const rows = await db<SnapshotRow>('snapshots')
    .where({ dataset_id: current.datasetId })
    .where(query =>
      query.where({ is_open: 0 }).orWhere({ number: current.snapshot }),
    )
    .orderBy('number', 'desc');
  return rows.map(row => ({
    number: row.number,
    createdAt: toIsoTime(row.created_at),
    objectCount: row.object_count,
    runId: row.run_id ?? undefined,
    isOpen: row.is_open === 1,
  }));
}

/** A page of the objects that differ between two snapshots. */
export async function readChanges(
  db: Database,
  options: {
    datasetId: number;
    from: number;
    to: number;
    after: string;
    limit: number;
  },
): Promise<{ changes: Array<ObjectChange & { key: string }>; total: number }> {
  const { datasetId, from, to } = options;
  const [older, newer] = [Math.min(from, to), Math.max(from, to)];
  // Rows that are in just one of the two. A pair with one hash changed and changed back.
  const inJustOne = (): ReturnType<typeof versionsOf> =>
    versionsOf(db, datasetId).whereRaw(
      '((valid_from <= :older and valid_to > :older and valid_to <= :newer) or (valid_from > :older and valid_from <= :newer and coalesce(valid_to, :newer + 1) > :newer))',
      { older, newer },
    );
  const differing = (): Knex.QueryBuilder =>
    inJustOne()
      .select('key')
      .groupBy('key')
      .havingRaw('count(*) = 1 or min(hash) <> max(hash)');

  const keys = differing().modify(pageAfter(options.after, options.limit));
  const rows = await inJustOne().whereIn('key', keys).orderBy('key');
  const total = await countRows(db.from(differing().as('differing')));
  await checkSnapshot(db, { datasetId, snapshot: from });
  await checkSnapshot(db, { datasetId, snapshot: to });

  const changes = [...Map.groupBy(rows, row => row.key)].map(
    ([key, versions]) => {
      const [before, after] = [from, to].map(number => {
        const row = versions.find(version => isIn(version, number));
        return row && parseJson(row.data);
      });
      return { key, id: idOf(versions[0]), before, after };
    },
  );
  return { changes, total };
}

/** What one object was in the kept snapshots, where that changed, newest first. */
export async function readHistory(
  db: Database,
  current: SnapshotRef,
  id: string,
): Promise<ObjectVersion[]> {
  const rows = await versionsOf(db, current.datasetId).where('key', keyOf(id));
  const history: ObjectVersion[] = [];
  let last: ObjectRow | undefined;
  for (const { number, createdAt } of (
    await listSnapshots(db, current)
  ).reverse()) {
    const row = rows.find(version => isIn(version, number));
    if (row?.hash !== last?.hash) {
      history.unshift({
        snapshot: number,
        createdAt,
        data: row && parseJson(row.data),
      });
    }
    last = row;
  }
  return history;
}
