import { ConflictError } from '@backstage/errors';
import { randomUUID } from 'node:crypto';
import { dialectOf, now } from '../dialects';
import type { Database } from '../openDatabase';
import type { LockRow, PublicationRow } from '../tables';

const CLAIM_MS = 20_000;
const REFS_PER_CLAIM = 250;

export interface ClaimedRef {
  entityRef: string;
  /** Absent when no workflow makes this entity any more. */
  made?: { workflow: string; data: string };
}

/**
 * Hands the next queued refs to a publisher, each with its current state.
 * Gives nothing while another publisher holds a claim, since two could apply
 * an entity's states in the wrong order.
 */
export async function claimPublication(
  db: Database,
): Promise<{ claim: string; refs: ClaimedRef[] } | undefined> {
  if (!(await db<PublicationRow>('publications').first())) {
    return undefined;
  }
  const claim = randomUUID();
  const locked = await db<LockRow>('locks')
    .where({ name: 'publisher' })
    .where(query =>
      query.whereNull('holder').orWhere('expires_at', '<', now(db)),
    )
    .update({ holder: claim, expires_at: now(db, CLAIM_MS) });
  if (!locked) {
    return undefined;
  }

  const next = db<PublicationRow>('publications')
    .orderBy(['priority', 'entity_ref'])
    .limit(REFS_PER_CLAIM)
    .select('entity_ref');
  // Skipping what a run is queueing right now rules out a deadlock with it.
  const claimed = await db<PublicationRow>('publications')
    .whereIn('entity_ref', dialectOf(db).skipLocked(next.forUpdate()))
    .update({ claim })
    .returning('entity_ref');
  const keys = claimed.map(row => row.entity_ref);

  // Read after claiming, so that any later change drops the claim. Where two
  // workflows make one ref, the older comes last here, and keeps it.
  const versions = await db('datasets')
    .join('objects', 'dataset_id', 'datasets.id')
    .where({ kind: 'Workflow' })
    .whereNotNull('name')
    .whereIn('key', keys)
    .whereRaw('valid_from <= snapshot')
    .whereRaw('coalesce(valid_to, snapshot + 1) > snapshot')
    .orderBy('datasets.id', 'desc')
    .select<Array<{ key: string; workflow: string; data: string }>>(
      'key',
      'name as workflow',
      'data',
    );
  const made = new Map(versions.map(version => [version.key, version]));
  return {
    claim,
    refs: keys.map(entityRef => ({ entityRef, made: made.get(entityRef) })),
  };
}

/** Takes the refs of a claim off the queue, once the catalog has them. */
export function acknowledgePublication(
  db: Database,
  claim: string,
): Promise<void> {
  return db.transaction(async tx => {
    const released = await tx<LockRow>('locks')
      .where({ name: 'publisher', holder: claim })
      .update({ holder: null });
    if (!released) {
      throw new ConflictError('The claim has passed to another publisher');
    }
    const done = tx<PublicationRow>('publications')
      .where({ claim })
      .select('entity_ref');
    await tx<PublicationRow>('publications')
      .whereIn('entity_ref', dialectOf(tx).skipLocked(done.forUpdate()))
      .delete();
  });
}
