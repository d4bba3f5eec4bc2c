import type { Database } from '../openDatabase';
import type { UploadRow } from '../tables';

type UploadRef = Pick<UploadRow, 'integration' | 'file'>;

export async function readUpload(
  db: Database,
  ref: UploadRef,
): Promise<Buffer | undefined> {
  return (await db<UploadRow>('uploads').where(ref).first())?.bytes;
}

export function listUploads(
  db: Database,
  integration: string,
): Promise<Array<Pick<UploadRow, 'file' | 'size'>>> {
  return db<UploadRow>('uploads')
    .where({ integration })
    .orderBy('file')
    .select('file', 'size');
}

export async function writeUpload(
  db: Database,
  ref: UploadRef,
  bytes: Buffer,
): Promise<void> {
  await db<UploadRow>('uploads')
    .insert({ ...ref, bytes, size: bytes.length })
    .onConflict(['integration', 'file'])
    .merge();
}

/** Says whether there was such a file. */
export async function deleteUpload(
  db: Database,
  ref: UploadRef,
): Promise<boolean> {
  return (await db<UploadRow>('uploads').where(ref).delete()) > 0;
}
