import { z } from 'zod';
import { envelope } from './envelope';

/**
 * How to reach a system. The keys of `spec` beside `type` belong to that
 * type's connector, which validates them.
 *
 * @public
 */
export const integrationSchema = z.strictObject({
  ...envelope('Integration'),
  spec: z.looseObject({ type: z.string().describe('The kind of connector') }),
});

/** @public */
export type Integration = z.infer<typeof integrationSchema>;
