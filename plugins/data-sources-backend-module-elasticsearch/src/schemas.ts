import { duration } from '@tributary/plugin-data-sources-common';
import { z } from 'zod';

export const settingsSchema = z.strictObject({
  baseUrl: z
    .url({ protocol: /^https?$/ })
    .regex(/^[^/]*\/\/[^/@]*(\/|$)/, 'must not hold a password: set auth')
    .describe('The cluster, such as https://search.example.com:9200'),
  auth: z
    .discriminatedUnion('type', [
      z.strictObject({ type: z.literal('none') }).describe('No credentials'),
      z
        .strictObject({ type: z.literal('apiKey') })
        .describe('An API key, in its encoded form'),
      z
        .strictObject({
          type: z.literal('basic'),
          username: z
            .string()
            .regex(/^[^:]+$/, 'must be a name without a colon')
            .describe('The password is the secret password'),
        })
        .describe('A user name and password'),
      z.strictObject({ type: z.literal('bearer') }).describe('A bearer token'),
    ])
    .optional()
    .describe('How requests are signed'),
  tls: z
    .strictObject({
      ca: z
        .string()
        .includes('-----BEGIN CERTIFICATE-----', 'must be a PEM certificate')
        .refine(text => !text.includes('PRIVATE KEY'), 'must not hold a key')
        .optional()
        .describe('Private certificate authorities to trust, in PEM'),
    })
    .optional()
    .describe('For a cluster with its own certificate authority'),
  timeout: duration.default('1m').describe('For each request, with its body'),
  keepAlive: duration
    .default('5m')
    .describe('How long the cluster keeps a cursor between two pages'),
  concurrency: z
    .int()
    .min(1)
    .max(256)
    .default(8)
    .describe('The most requests at once, over all its sources'),
});

export type Settings = z.infer<typeof settingsSchema>;

export const requestSchema = z.strictObject({
  index: z
    .string()
    .min(1)
    .describe('An index, alias, data stream or pattern; several with commas'),
  query: z
    .record(z.string(), z.json())
    .refine(
      query => Object.keys(query).length <= 1 && !('query' in query),
      'must be one clause, such as term or bool: what a search has under "query"',
    )
    .optional()
    .describe('A Query DSL clause, whose values may be templates'),
  fields: z
    .array(z.string().min(1))
    .min(1)
    .optional()
    .describe('The fields to read; all by default'),
  pageSize: z
    .int()
    .min(1)
    .max(10_000)
    .default(1000)
    .describe('The documents in one answer'),
});

export type Request = z.infer<typeof requestSchema>;
