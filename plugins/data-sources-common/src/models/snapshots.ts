import { z } from 'zod';
import { jsonValue } from '../definitions';
import { listOf } from './listOf';

/** @public */
export const snapshotSchema = z.object({
  number: z.int(),
  createdAt: z.iso.datetime(),
  objectCount: z.int(),
  runId: z.string().optional(),
  isOpen: z
    .boolean()
    .describe('Made by an event or an edit, and kept only while it is current'),
});

/** @public */
export type Snapshot = z.infer<typeof snapshotSchema>;

/** @public */
export const snapshotListSchema = listOf(snapshotSchema);

/** @public */
export type SnapshotList = z.infer<typeof snapshotListSchema>;

/**
 * An object that differs between two snapshots. It lacks `before` when it was
 * added, and `after` when it was removed.
 *
 * @public
 */
export const objectChangeSchema = z.object({
  id: z.string(),
  before: jsonValue.optional(),
  after: jsonValue.optional(),
});

/** @public */
export type ObjectChange = z.infer<typeof objectChangeSchema>;

/** @public */
export const objectChangeListSchema = listOf(objectChangeSchema);

/** @public */
export type ObjectChangeList = z.infer<typeof objectChangeListSchema>;

/** @public */
export const objectVersionSchema = z.object({
  snapshot: z.int().describe('The first kept snapshot in which it was so'),
  createdAt: z.iso.datetime(),
  data: jsonValue.optional().describe('Absent where it was removed'),
});

/** @public */
export type ObjectVersion = z.infer<typeof objectVersionSchema>;

/** @public */
export const objectVersionListSchema = listOf(objectVersionSchema);

/** @public */
export type ObjectVersionList = z.infer<typeof objectVersionListSchema>;
