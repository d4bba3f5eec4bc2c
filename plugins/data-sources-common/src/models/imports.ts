import { z } from 'zod';
import { definitionRefSchema } from '../definitions';

/** @public */
export const importResultSchema = z.object({
  dryRun: z.boolean(),
  created: z.array(definitionRefSchema),
  updated: z.array(definitionRefSchema),
  unchanged: z.array(definitionRefSchema),
  missingSecrets: z
    .array(z.object({ integration: z.string(), name: z.string() }))
    .describe('The secrets that are still to be entered'),
});

/** @public */
export type ImportResult = z.infer<typeof importResultSchema>;
