import { NotFoundError } from '@backstage/errors';
import {
  type DataObject,
  parseJson,
} from '@tributary/plugin-data-sources-common';
import { setImmediate } from 'node:timers/promises';
import { chunksOf } from '../../streams';
import type { Database } from '../openDatabase';
import { pageAfter, scanByKey } from '../rows';
import type { ObjectRow, SnapshotRow } from '../tables';
import { idOf, keyOf, type SnapshotRef, versionsIn } from './versions';

export interface StoredObject extends DataObject {
  key: string;
}

function fromRow(row: ObjectRow): StoredObject {
  return { key: row.key, id: idOf(row), data: parseJson(row.data) };
}

/** One page of a snapshot, in the order of the keys. */
export async function readObjects(
  db: Database,
  options: SnapshotRef & { after: string; limit: number },
): Promise<{ objects: StoredObject[]; total: number }> {
  const rows = await versionsIn(db, options).modify<ObjectRow, ObjectRow[]>(
    pageAfter(options.after, options.limit),
  );
  // Pruning drops the snapshot before its versions, so if it is still there
  // after the read, the page is whole.
  const snapshot = await db<SnapshotRow>('snapshots')
    .where({ dataset_id: options.datasetId, number: options.snapshot })
    .first();
  if (!snapshot) {
    throw new NotFoundError(
      `Snapshot ${options.snapshot} is not kept. Read the current one, or raise keepSnapshots`,
    );
  }
  return { objects: rows.map(fromRow), total: snapshot.object_count };
}

/** All of a snapshot. */
export function scanObjects(
  db: Database,
  snapshot: SnapshotRef,
): AsyncGenerator<StoredObject[]> {
  return scanByKey(
    async after =>
      (await readObjects(db, { ...snapshot, after, limit: 500 })).objects,
  );
}

/** Those objects of a snapshot that have these keys. */
export async function* scanKeys(
  db: Database,
  snapshot: SnapshotRef,
  keys: string[],
): AsyncGenerator<StoredObject[]> {
  for (const some of chunksOf(keys, 500)) {
    yield (await versionsIn(db, snapshot).whereIn('key', some)).map(fromRow);
    await setImmediate();
  }
}

export async function findObject(
  db: Database,
  options: SnapshotRef & { id: string },
): Promise<StoredObject | undefined> {
  const row = await versionsIn(db, options)
    .where('key', keyOf(options.id))
    .first();
  return row && fromRow(row);
}

/** What it takes to tell whether an object has changed. */
export type Fingerprint = Pick<ObjectRow, 'key' | 'hash' | 'origin'>;

export async function readFingerprints(
  db: Database,
  snapshot: SnapshotRef,
): Promise<Map<string, Fingerprint>> {
  const fingerprints = new Map<string, Fingerprint>();
  const pages = scanByKey(after =>
    versionsIn(db, snapshot)
      .select('key', 'hash', 'origin')
      .modify<ObjectRow, Fingerprint[]>(pageAfter(after, 5000)),
  );
  for await (const page of pages) {
    page.forEach(row => fingerprints.set(row.key, row));
  }
  return fingerprints;
}
