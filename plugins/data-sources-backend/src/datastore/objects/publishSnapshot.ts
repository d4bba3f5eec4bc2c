import { now } from '../dialects';
import type { Database } from '../openDatabase';
import { queueChangedEntities } from '../publications/queueEntities';
import { queueDependents } from '../runs/queueRuns';
import type { DatasetRow, SnapshotRow } from '../tables';

export interface SnapshotChange {
  objectCountBy: number;
  /** Whether it comes from an event or an edit, and is kept only while current. */
  isOpen: boolean;
}

/** Moves a locked dataset's pointer to the next snapshot, and tells its readers. */
export async function publishSnapshot(
  tx: Database,
  dataset: DatasetRow,
  change: SnapshotChange,
): Promise<number> {
  const { id, kind, name } = dataset;
  const snapshot = dataset.snapshot + 1;
  const objectCount = dataset.object_count + change.objectCountBy;
  await tx<DatasetRow>('datasets')
    .where({ id })
    .update({ snapshot, object_count: objectCount });
  await tx<SnapshotRow>('snapshots').insert({
    dataset_id: id,
    number: snapshot,
    object_count: objectCount,
    is_open: change.isOpen ? 1 : 0,
    run_id: dataset.run_id,
    created_at: now(tx),
  });
  await queueDependents(tx, { kind, name: name ?? '' });
  if (kind === 'Workflow') {
    await queueChangedEntities(tx, { datasetId: id, snapshot });
  }
  return snapshot;
}
