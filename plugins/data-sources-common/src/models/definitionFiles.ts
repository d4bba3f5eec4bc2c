import { z } from 'zod';
import { definitionRefSchema } from '../definitions';
import { listOf } from './listOf';

/** @public */
export const definitionFileSchema = z.object({
  origin: z.string().describe('Its path or URL'),
  location: z
    .string()
    .describe('The entry of dataSources.definitions that gave it'),
  definitions: z
    .array(definitionRefSchema)
    .describe('What it held when it last parsed'),
  error: z.string().optional(),
});

/** @public */
export type DefinitionFile = z.infer<typeof definitionFileSchema>;

/** @public */
export const definitionFileListSchema = listOf(definitionFileSchema);

/** @public */
export type DefinitionFileList = z.infer<typeof definitionFileListSchema>;
