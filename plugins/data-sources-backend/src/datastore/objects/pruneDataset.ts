import type { Knex } from 'knex';
import { setImmediate } from 'node:timers/promises';
import { limits } from '../../limits';
import type { Database } from '../openDatabase';
import { BATCH_SIZE } from '../rows';
import type { DatasetRow, RunRow, SnapshotRow } from '../tables';
import { versionsOf } from './versions';

async function deleteVersions(select: () => Knex.QueryBuilder): Promise<void> {
  const someKeys = (): Knex.QueryBuilder =>
    select().select('key').limit(BATCH_SIZE);
  while ((await select().whereIn('key', someKeys()).delete()) > 0) {
    await setImmediate();
  }
}

/** Drops old runs and snapshots, and the versions that only those had. */
export async function pruneDataset(
  db: Database,
  options: { datasetId: number; oldestSnapshot: number },
): Promise<void> {
  const { datasetId, oldestSnapshot } = options;
  const dataset = { dataset_id: datasetId };

  const oldestRun = db<RunRow>('runs')
    .where(dataset)
    .orderBy('sequence', 'desc')
    .offset(limits.runsKept - 1)
    .limit(1)
    .select('sequence');
  await db<RunRow>('runs')
    .where(dataset)
    .where('sequence', '<', oldestRun)
    .delete();

  await db<SnapshotRow>('snapshots')
    .where(dataset)
    .where('number', '<', oldestSnapshot)
    .delete();
  await deleteVersions(() =>
    versionsOf(db, datasetId).where('valid_to', '<=', oldestSnapshot),
  );
}

/** Frees the storage of deleted datasets, which can take long. */
export async function sweepDeletedDatasets(db: Database): Promise<void> {
  const ids = await db<DatasetRow>('datasets').whereNull('name').pluck('id');
  for (const id of ids) {
    for (const table of ['snapshots', 'runs', 'held_removals', 'answers']) {
      await db(table).where({ dataset_id: id }).delete();
    }
    await deleteVersions(() => versionsOf(db, id));
    await db<DatasetRow>('datasets').where({ id }).delete();
  }
}
