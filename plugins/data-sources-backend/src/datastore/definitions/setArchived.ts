import type { DefinitionRef } from '@tributary/plugin-data-sources-common';
import { now } from '../dialects';
import type { Database } from '../openDatabase';
import type { DefinitionRow } from '../tables';

export async function setArchived(
  db: Database,
  { kind, name }: DefinitionRef,
  isArchived: boolean,
): Promise<void> {
  await db<DefinitionRow>('definitions')
    .where({ kind, name })
    .update({ archived_at: isArchived ? now(db) : null });
}
