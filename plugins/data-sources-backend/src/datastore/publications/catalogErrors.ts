import type { CatalogProblemList } from '@tributary/plugin-data-sources-common';
import { now } from '../dialects';
import { type SnapshotRef, versionsIn } from '../objects/versions';
import type { Database } from '../openDatabase';
import type { CatalogErrorRow } from '../tables';
import { TAKEN } from './queueEntities';

/** The catalog repeats an error each time that it processes the entity, every few minutes. */
const CURRENT_MS = 15 * 60_000;

export async function addCatalogError(
  db: Database,
  entityRef: string,
  message: string,
): Promise<void> {
  await db<CatalogErrorRow>('catalog_errors')
    .where('seen_at', '<', now(db, -CURRENT_MS))
    .delete();
  await db<CatalogErrorRow>('catalog_errors')
    .insert({ entity_ref: entityRef, message, seen_at: now(db) })
    .onConflict('entity_ref')
    .merge();
}

/** Why entities of a workflow are not in the catalog as it made them. */
export async function listCatalogProblems(
  db: Database,
  snapshot: SnapshotRef,
): Promise<CatalogProblemList['items']> {
  const isOurs = versionsIn(db, snapshot).whereRaw('?? = entity_ref', ['key']);
  const errors = await db<CatalogErrorRow>('catalog_errors')
    .where('seen_at', '>', now(db, -CURRENT_MS))
    .whereExists(isOurs.clone());
  const taken: string[] = await db('publications')
    .where({ priority: TAKEN })
    .whereExists(isOurs)
    .pluck('entity_ref');
  return [
    ...errors.map(({ entity_ref, message }) => ({
      entityRef: entity_ref,
      message,
    })),
    ...taken.map(entityRef => ({
      entityRef,
      message: 'Something else owns this ref, and keeps it until it lets go',
    })),
  ].sort((a, b) => (a.entityRef < b.entityRef ? -1 : 1));
}
