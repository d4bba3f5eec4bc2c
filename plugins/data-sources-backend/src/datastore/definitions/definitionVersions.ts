import {
  type DefinitionRef,
  definitionSchema,
  type DefinitionVersion,
} from '@tributary/plugin-data-sources-common';
import { limits } from '../../limits';
import { now } from '../dialects';
import type { Database } from '../openDatabase';
import { countRows, toIsoTime } from '../rows';
import type { DefinitionVersionRow } from '../tables';

function fromRow(row: DefinitionVersionRow): DefinitionVersion {
  return {
    revision: row.revision,
    savedBy: row.saved_by,
    savedAt: toIsoTime(row.saved_at),
    definition: definitionSchema.parse(JSON.parse(row.body)),
  };
}

/** Keeps what was just saved, and forgets the versions past the limit. */
export async function writeVersion(
  tx: Database,
  version: Omit<DefinitionVersionRow, 'saved_at'>,
): Promise<void> {
  const { kind, name, revision } = version;
  await tx<DefinitionVersionRow>('definition_versions').insert({
    ...version,
    saved_at: now(tx),
  });
  await tx<DefinitionVersionRow>('definition_versions')
    .where({ kind, name })
    .where('revision', '<=', revision - limits.versionsKept)
    .delete();
}

export async function findVersion(
  db: Database,
  where: DefinitionRef & { revision: number },
): Promise<DefinitionVersion | undefined> {
  const row = await db<DefinitionVersionRow>('definition_versions')
    .where(where)
    .first();
  return row && fromRow(row);
}

/** A page of a definition's versions, newest first. */
export async function listVersions(
  db: Database,
  options: DefinitionRef & { before?: number; limit: number },
): Promise<{
  versions: DefinitionVersion[];
  total: number;
  nextBefore?: number;
}> {
  const { kind, name, before = 2 ** 31 - 1, limit } = options;
  const rows = await db<DefinitionVersionRow>('definition_versions')
    .where({ kind, name })
    .where('revision', '<', before)
    .orderBy('revision', 'desc')
    .limit(limit + 1);
  return {
    versions: rows.slice(0, limit).map(fromRow),
    total: await countRows(db('definition_versions').where({ kind, name })),
    nextBefore: rows.length > limit ? rows[limit - 1].revision : undefined,
  };
}
