import { z } from 'zod';

const identifier = z
  .string()
  .min(1)
  .refine(
    name => !name.includes('{{'),
    'cannot hold a template: only values can be filled in',
  );

export const sqlRequestSchema = z
  .strictObject({
    table: identifier.optional().describe('The table or view to read'),
    schema: identifier
      .optional()
      .describe("The table's schema, unless it is the login's default"),
    query: z.string().optional().meta({
      description: 'One SELECT, in place of a table. Each {{ … }} is bound',
      contentMediaType: 'application/sql',
    }),
    columns: z
      .array(identifier)
      .min(1)
      .optional()
      .describe('The columns to read. All by default'),
    where: z
      .union([z.string().min(1), z.array(z.string().min(1))])
      .optional()
      .describe('SQL conditions that all hold, such as team_id = {{ id }}'),
    since: identifier
      .optional()
      .describe('The date or version column of an incremental refresh'),
  })
  .refine(
    ({ table, query }) => (table === undefined) !== (query === undefined),
    'needs either table or query',
  )
  .refine(({ schema, table }) => !schema || table, {
    path: ['schema'],
    error: 'is only for a table',
  });

export type SqlRequest = z.infer<typeof sqlRequestSchema>;
