import { z } from 'zod';
import { definitionSchema } from '../definitions';
import { listOf } from './listOf';

/** @public */
export const definitionVersionSchema = z.object({
  revision: z.int(),
  savedBy: z.string(),
  savedAt: z.iso.datetime(),
  definition: definitionSchema,
});

/** @public */
export type DefinitionVersion = z.infer<typeof definitionVersionSchema>;

/** @public */
export const definitionVersionListSchema = listOf(definitionVersionSchema);

/** @public */
export type DefinitionVersionList = z.infer<typeof definitionVersionListSchema>;
