import { z } from 'zod';
import { jsonValue } from '../definitions';

/**
 * The topic of the event which hints that entities wait to be published.
 *
 * @public
 */
export const PUBLICATIONS_TOPIC = 'data-sources.publications';

/**
 * The annotation that names the workflow which made an entity.
 *
 * @public
 */
export const WORKFLOW_ANNOTATION = 'tributary/workflow';

/**
 * Changes for the catalog, handed to one publisher at a time. A ref is in at
 * most one of the two lists.
 *
 * @public
 */
export const publicationSchema = z.object({
  claim: z
    .string()
    .optional()
    .describe('Absent when nothing waits or another publisher is at work'),
  upserts: z.array(z.object({ entityRef: z.string(), entity: jsonValue })),
  tombstones: z.array(z.string()),
});

/** @public */
export type Publication = z.infer<typeof publicationSchema>;

/** @public */
export const acknowledgementSchema = z.strictObject({
  taken: z
    .array(z.string())
    .describe('The refs that were skipped, since something else owns them'),
});

/** @public */
export type Acknowledgement = z.infer<typeof acknowledgementSchema>;

/** @public */
export const publicationSummarySchema = z.object({
  entityCount: z
    .int()
    .describe('How many entities of ours the catalog should have by now'),
});

/** @public */
export type PublicationSummary = z.infer<typeof publicationSummarySchema>;

/**
 * The annotation that keeps what patches replaced, as JSON, so that they can
 * be taken off again.
 *
 * @public
 */
export const UNPATCHED_ANNOTATION = 'tributary/unpatched';

/** @public */
export const patchSchema = z.object({
  entityRef: z.string(),
  set: z.object({ metadata: jsonValue.optional(), spec: jsonValue.optional() }),
  overwrite: z.boolean(),
});

/** @public */
export type Patch = z.infer<typeof patchSchema>;

/** @public */
export const patchSetSchema = z.object({
  version: z.string(),
  patches: z
    .array(patchSchema)
    .optional()
    .describe('Absent when the caller has this version'),
});

/** @public */
export type PatchSet = z.infer<typeof patchSetSchema>;
