import { z } from 'zod';
import { jsonValue } from '../definitions';

/** @public */
export const evaluationRequestSchema = z.strictObject({
  text: z.string().describe('An expression, or a template'),
  isTemplate: z.boolean().optional(),
  item: jsonValue.optional().describe('Without it, the text is only checked'),
  variables: z
    .record(z.string(), jsonValue)
    .optional()
    .describe('By name, without the `$`'),
});

/** @public */
export type EvaluationRequest = z.infer<typeof evaluationRequestSchema>;

/** @public */
export const evaluationSchema = z.object({
  value: jsonValue.optional(),
  error: z.string().optional().describe('Why it does not parse, or fails'),
});

/** @public */
export type Evaluation = z.infer<typeof evaluationSchema>;
