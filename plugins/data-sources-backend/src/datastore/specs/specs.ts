import { withDefinitionsSteady } from '../definitions/writeDefinitions';
import {
  findIntegration,
  type StoredIntegration,
} from '../definitions/readDefinitions';
import { now } from '../dialects';
import type { Database } from '../openDatabase';
import type { SpecRow } from '../tables';

export type StoredSpec = Omit<SpecRow, 'operations' | 'upload'> & {
  ageMs: number;
};

/** The rows of integrations' specs, without their large values. */
export async function listSpecs(
  db: Database,
  integrations: string[],
): Promise<Map<string, StoredSpec>> {
  const rows: Array<StoredSpec & { now: number }> = await db('specs')
    .whereIn('integration', integrations)
    .select(
      'integration',
      'revision',
      'upload_id',
      'list_id',
      'report',
      'error',
      'read_at',
      'tried_at',
      { now: now(db) },
    );
  return new Map(
    rows.map(row => [
      row.integration,
      { ...row, ageMs: row.now - row.tried_at },
    ]),
  );
}

export async function readSpecValue(
  db: Database,
  integration: string,
  column: 'operations' | 'upload',
): Promise<Buffer | undefined> {
  const row = await db<SpecRow>('specs').where({ integration }).first(column);
  return row?.[column] ?? undefined;
}

/**
 * Records a read, unless the integration has been saved or deleted meanwhile,
 * or its upload is no longer `uploadId`.
 */
export function writeSpec(
  db: Database,
  options: {
    integration: StoredIntegration;
    uploadId: string | null;
    changes: Partial<
      Omit<SpecRow, 'integration' | 'revision' | 'read_at' | 'tried_at'>
    >;
  },
): Promise<boolean> {
  const { definition, status } = options.integration;
  const integration = definition.metadata.name;
  return withDefinitionsSteady(db, async tx => {
    const current = (await findIntegration(tx, integration))?.status;
    if (
      current?.revision !== status.revision ||
      current.createdAt !== status.createdAt
    ) {
      return false;
    }
    const tried = { revision: status.revision, tried_at: now(tx) };
    await tx<SpecRow>('specs')
      .insert({ integration, ...tried })
      .onConflict('integration')
      .ignore();
    const count = await tx<SpecRow>('specs')
      .where({ integration, upload_id: options.uploadId })
      .update({
        ...options.changes,
        ...tried,
        ...(options.changes.operations && { read_at: now(tx) }),
      });
    return count > 0;
  });
}

/** Drops the upload, and has the spec that the integration names read afresh. */
export async function deleteUploadedSpec(
  db: Database,
  integration: string,
): Promise<boolean> {
  const count = await db<SpecRow>('specs')
    .where({ integration })
    .whereNotNull('upload_id')
    .delete();
  return count > 0;
}
