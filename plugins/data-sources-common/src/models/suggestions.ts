import { z } from 'zod';
import { dataSourceSchema, technicalName } from '../definitions';

/** @public */
export const suggestRequestSchema = z.strictObject({
  integration: technicalName,
  text: z
    .string()
    .trim()
    .min(1)
    .describe('Plain words, a URL, a curl command or API documentation'),
});

/** @public */
export type SuggestRequest = z.infer<typeof suggestRequestSchema>;

/** @public */
export const suggestResultSchema = z.object({
  definition: dataSourceSchema.describe('A draft that can be saved'),
  confidence: z.enum(['high', 'low']),
  suggestions: z
    .array(z.string())
    .describe('What was assumed, and what to check'),
  draftedBy: z.enum(['search', 'request', 'model']),
  alternatives: z
    .array(
      z.object({
        method: z.string().optional(),
        path: z.string(),
        summary: z.string(),
      }),
    )
    .describe('The endpoints that fit next best'),
});

/** @public */
export type SuggestResult = z.infer<typeof suggestResultSchema>;
