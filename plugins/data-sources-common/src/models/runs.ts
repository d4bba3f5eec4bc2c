import { z } from 'zod';
import { jsonValue } from '../definitions';
import { fieldChangeSchema } from './fields';
import { listOf } from './listOf';

/** @public */
export const runStatusSchema = z.enum([
  'queued',
  'running',
  'succeeded',
  'partial',
  'held',
  'failed',
  'cancelled',
]);

/** @public */
export type RunStatus = z.infer<typeof runStatusSchema>;

/** @public */
export const countsSchema = z.object({
  added: z.int(),
  changed: z.int(),
  removed: z.int(),
  unchanged: z.int(),
});

/** @public */
export type Counts = z.infer<typeof countsSchema>;

/**
 * What a run, dry or real, has done so far.
 *
 * @public
 */
export const progressSchema = z.object({
  steps: z.array(z.object({ name: z.string(), output: z.int() })),
  problems: z
    .array(z.object({ message: z.string() }))
    .describe('The first problems'),
  problemCount: z.int(),
  requests: z.int(),
  requestLog: z
    .array(z.object({ target: z.string(), outcome: z.string(), ms: z.int() }))
    .describe('The first requests, and later ones that went wrong'),
  detected: z
    .record(z.string(), jsonValue)
    .describe("Keys of the first step's request that were worked out"),
  full: z
    .boolean()
    .optional()
    .describe('Whether it reads everything, and not only changes'),
  fieldChanges: z.array(fieldChangeSchema).optional(),
  waitingUntil: z.iso
    .datetime()
    .optional()
    .describe('Set while the system has asked the run to wait'),
});

/** @public */
export type Progress = z.infer<typeof progressSchema>;

/** @public */
export const runReportSchema = progressSchema.extend({
  message: z.string().optional(),
  counts: countsSchema,
  heldRemovals: z
    .int()
    .optional()
    .describe('How many removals were held for approval'),
  approvedBy: z.string().optional(),
});

/** @public */
export type RunReport = z.infer<typeof runReportSchema>;

/** @public */
export const runSchema = z.object({
  id: z.string(),
  kind: z.enum(['DataSource', 'Workflow', 'Relation']),
  name: z.string(),
  status: runStatusSchema,
  trigger: z.enum(['request', 'schedule', 'save', 'input', 'event']),
  startedBy: z.string().optional(),
  queuedAt: z.iso.datetime(),
  startedAt: z.iso.datetime().optional(),
  finishedAt: z.iso.datetime().optional(),
  snapshot: z.int().optional().describe('The snapshot that it left current'),
  approvable: z.boolean().describe('Held, and not superseded by a newer run'),
  ...runReportSchema.shape,
});

/** @public */
export type Run = z.infer<typeof runSchema>;

/** @public */
export const runRequestSchema = z.strictObject({
  full: z
    .boolean()
    .optional()
    .describe('Reads everything, even if the source is incremental'),
  acceptFieldChanges: z
    .boolean()
    .optional()
    .describe('Overrides `onFieldChange: fail` for this run'),
});

/** @public */
export type RunRequest = z.infer<typeof runRequestSchema>;

/** @public */
export const runListSchema = listOf(runSchema);

/** @public */
export type RunList = z.infer<typeof runListSchema>;

/**
 * Whether a run has yet to end.
 *
 * @public
 */
export function isUnderWay(run: Pick<Run, 'status'>): boolean {
  return run.status === 'queued' || run.status === 'running';
}
