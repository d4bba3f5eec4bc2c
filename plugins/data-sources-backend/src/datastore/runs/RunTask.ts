import { runRequestSchema } from '@tributary/plugin-data-sources-common';
import type { z } from 'zod';

export const runTaskSchema = runRequestSchema;

/** What is asked of a run, beyond the usual. */
export type RunTask = z.infer<typeof runTaskSchema>;
