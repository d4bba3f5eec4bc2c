import { z } from 'zod';
import { definitionRefSchema } from '../definitions';
import { listOf } from './listOf';

/** @public */
export const usageSchema = definitionRefSchema.extend({
  scheduled: z.boolean().describe('Whether it is active and has a schedule'),
});

/** @public */
export type Usage = z.infer<typeof usageSchema>;

/** @public */
export const usageListSchema = listOf(usageSchema);

/** @public */
export type UsageList = z.infer<typeof usageListSchema>;
