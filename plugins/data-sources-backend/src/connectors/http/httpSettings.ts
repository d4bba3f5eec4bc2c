import { duration } from '@tributary/plugin-data-sources-common';
import { z } from 'zod';

export const headerName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/, 'is not a valid header name');

export const httpUrl = z
  .url({
    protocol: /^https?$/,
    error: 'must be an http or https URL',
    abort: true,
  })
  .refine(
    url => !new URL(url).username && !new URL(url).password,
    'must not hold a user name or password: use auth',
  );

export const httpSettingsSchema = z.strictObject({
  baseUrl: httpUrl.describe("Its path is kept in front of every step's path"),
  auth: z
    .discriminatedUnion('type', [
      z.strictObject({ type: z.literal('none') }),
      z.strictObject({ type: z.literal('bearer') }),
    ])
    .optional(),
  headers: z.record(headerName, z.string()).optional(),
  timeout: duration.default('30s').describe('For each request, with its body'),
  concurrency: z
    .int()
    .min(1)
    .max(256)
    .default(32)
    .describe('The most requests at once, over all its sources'),
  rateLimit: z
    .strictObject({ requests: z.int().min(1), per: duration })
    .optional(),
});

export type HttpSettings = z.infer<typeof httpSettingsSchema>;
