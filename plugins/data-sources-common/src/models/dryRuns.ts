import { z } from 'zod';
import {
  datasetDefinitionSchema,
  jsonValue,
  parameterValue,
  windowSchema,
} from '../definitions';
import { dataObjectSchema } from './objects';
import { progressSchema, runStatusSchema } from './runs';
import { planSchema } from './workflows';

/** @public */
export const dryRunRequestSchema = z.strictObject({
  definition: datasetDefinitionSchema,
  parameters: z
    .record(z.string(), parameterValue)
    .optional()
    .describe('A test value for any of the parameters'),
  window: windowSchema.optional().describe('A test window'),
  limit: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe('How many records to read; 100 by default'),
});

/** @public */
export type DryRunRequest = z.infer<typeof dryRunRequestSchema>;

/** @public */
export const dryRunResultSchema = progressSchema.extend({
  status: runStatusSchema.extract(['succeeded', 'partial', 'failed']),
  message: z.string().optional(),
  steps: z.array(
    progressSchema.shape.steps.element.extend({ sample: z.array(jsonValue) }),
  ),
  objects: z.array(dataObjectSchema),
  plan: planSchema.optional().describe('For a workflow'),
  warnings: z
    .array(z.object({ message: z.string() }))
    .describe('Expressions that never had a value'),
  truncated: z.boolean().describe('Whether `limit` left records unread'),
});

/** @public */
export type DryRunResult = z.infer<typeof dryRunResultSchema>;
