import { z } from 'zod';
import { duration } from './duration';
import { exactlyOneOf } from './envelope';

/** @public */
export const scheduleSchema = z
  .strictObject({
    every: duration.optional().describe('The time between runs'),
    cron: z.string().optional().describe('A cron expression'),
    timeZone: z
      .string()
      .optional()
      .describe('The IANA time zone of `cron`; UTC by default'),
  })
  .refine(...exactlyOneOf(['every', 'cron']))
  .refine(({ cron, timeZone }) => cron !== undefined || !timeZone, {
    path: ['timeZone'],
    error: 'only applies to cron',
  });

/** @public */
export type Schedule = z.infer<typeof scheduleSchema>;

/** The keys of `spec` that data sources and workflows share. */
export const datasetSettings = {
  active: z
    .boolean()
    .optional()
    .describe('Whether it runs by itself; otherwise only when asked'),
  schedule: scheduleSchema.optional(),
  maxRemovalPercent: z
    .number()
    .min(0)
    .max(100)
    .optional()
    .describe('Larger removals wait for approval; 25 by default'),
  keepSnapshots: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe('How many versions are kept; 10 by default'),
};
