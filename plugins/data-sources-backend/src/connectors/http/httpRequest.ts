import { z } from 'zod';
import { headerName } from './httpSettings';

const scalar = z.union([z.string(), z.number(), z.boolean()]);

export const httpRequestSchema = z.strictObject({
  path: z
    .string()
    .describe("A template for the path under the integration's baseUrl"),
  query: z.record(z.string(), z.union([scalar, z.array(scalar)])).optional(),
  headers: z.record(headerName, scalar).optional(),
  records: z
    .string()
    .optional()
    .describe('The expression that selects the records in the body'),
});

export type HttpRequest = z.infer<typeof httpRequestSchema>;
