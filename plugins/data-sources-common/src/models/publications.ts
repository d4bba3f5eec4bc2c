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
