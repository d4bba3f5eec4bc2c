import { runRequestSchema } from '@tributary/plugin-data-sources-common';
import { z } from 'zod';

export const runTaskSchema = runRequestSchema.extend({
  /** The snapshot to make current again. */
  restore: z.int().optional(),
});

/** What is asked of a run, beyond the usual. */
export type RunTask = z.infer<typeof runTaskSchema>;
