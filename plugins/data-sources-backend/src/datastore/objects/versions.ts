import type { Knex } from 'knex';
import { hash } from 'node:crypto';
import type { Database } from '../openDatabase';
import type { ObjectRow } from '../tables';

// PostgreSQL indexes about 2,700 bytes, and a character takes up to three.
const LONGEST_KEY = 400;

/** The id itself, unless it is too long for an index or not storable as text. */
export function keyOf(id: string): string {
  if (id.length <= LONGEST_KEY && id.isWellFormed() && !id.includes('\0')) {
    return id;
  }
  // Longer than any id that is its own key, so the two cannot collide.
  const start = id.slice(0, LONGEST_KEY).toWellFormed().replaceAll('\0', ' ');
  return start.padEnd(LONGEST_KEY) + hash('sha256', JSON.stringify(id));
}

export function idOf(row: Pick<ObjectRow, 'key' | 'full_id'>): string {
  return row.full_id === null ? row.key : String(JSON.parse(row.full_id));
}

export interface SnapshotRef {
  datasetId: number;
  snapshot: number;
  /** Whether it is the next one, which a run is still writing. */
  isDraft?: boolean;
}

/** Every version of a dataset's objects, published or not. */
export function versionsOf(
  db: Database,
  datasetId: number,
): Knex.QueryBuilder<ObjectRow, ObjectRow[]> {
  return db<ObjectRow, ObjectRow[]>('objects').where('dataset_id', datasetId);
}

/** The versions that make up one snapshot. */
export function versionsIn(
  db: Database,
  { datasetId, snapshot }: SnapshotRef,
): Knex.QueryBuilder<ObjectRow, ObjectRow[]> {
  return versionsOf(db, datasetId)
    .where('valid_from', '<=', snapshot)
    .whereRaw('coalesce(valid_to, ?) > ?', [snapshot + 1, snapshot]);
}
