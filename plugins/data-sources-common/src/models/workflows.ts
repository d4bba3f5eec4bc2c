import { z } from 'zod';
import { jsonValue } from '../definitions';
import { listOf } from './listOf';

const plannedSchema = z.object({
  entityRef: z.string(),
  isPatch: z.boolean(),
  entity: jsonValue
    .optional()
    .describe('The entity or the patch, for the first few'),
});

/**
 * What saving and running a workflow would do to the catalog.
 *
 * @public
 */
export const planSchema = z.object({
  added: z.array(plannedSchema),
  changed: z.array(
    plannedSchema.extend({
      fields: z.array(
        z.object({
          path: z.string(),
          before: jsonValue.optional(),
          after: jsonValue.optional(),
        }),
      ),
    }),
  ),
  removed: z.array(plannedSchema),
  unchanged: z.int(),
  held: z.int().describe('How many of the removals would wait for approval'),
  missingOwners: z.array(z.object({ ownerRef: z.string(), count: z.int() })),
});

/** @public */
export type Plan = z.infer<typeof planSchema>;

/**
 * One workflow's part in an entity.
 *
 * @public
 */
export const provenanceSchema = z.object({
  workflow: z.string(),
  role: z.enum(['made', 'patched']),
  runId: z
    .string()
    .optional()
    .describe('The run that last changed it, while that is kept'),
  changedAt: z.iso.datetime().optional(),
  objects: z.array(
    z.object({
      source: z.string(),
      id: z.string(),
      runId: z.string().optional(),
    }),
  ),
  fields: z.array(z.object({ path: z.string(), template: z.string() })),
});

/** @public */
export type Provenance = z.infer<typeof provenanceSchema>;

/** @public */
export const provenanceListSchema = listOf(provenanceSchema);

/** @public */
export type ProvenanceList = z.infer<typeof provenanceListSchema>;

/**
 * What a workflow does with one object.
 *
 * @public
 */
export const explanationSchema = z.object({
  outcome: z.enum(['entity', 'dropped', 'problem', 'unread']),
  message: z.string(),
  node: z.string().optional().describe('Where it was dropped or stopped'),
  entityRefs: z.array(z.string()),
});

/** @public */
export type Explanation = z.infer<typeof explanationSchema>;

/** @public */
export const catalogProblemListSchema = listOf(
  z.object({ entityRef: z.string(), message: z.string() }),
);

/** @public */
export type CatalogProblemList = z.infer<typeof catalogProblemListSchema>;
