import { z } from 'zod';
import { envelope, technicalName } from './envelope';

const side = z.strictObject({
  source: technicalName,
  key: z
    .string()
    .describe(
      'Compared as strings; a list matches on any element, and null never',
    ),
});

/**
 * Links the objects of two sources whose keys match.
 *
 * @public
 */
export const relationSchema = z.strictObject({
  ...envelope('Relation'),
  spec: z.strictObject({
    type: technicalName.describe(
      'The link as seen from `from`, such as coveredBy',
    ),
    inverse: technicalName
      .optional()
      .describe('The link as seen from `to`; `type` by default'),
    from: side,
    to: side,
  }),
});

/** @public */
export type Relation = z.infer<typeof relationSchema>;
