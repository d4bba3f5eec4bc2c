import { z } from 'zod';
import { fieldTypeSchema } from '../definitions';
import { listOf } from './listOf';

/** @public */
export const fieldSchema = z.object({
  path: z.string().describe('Dotted, as it is stored'),
  title: z.string().optional(),
  type: fieldTypeSchema.describe('As set, or as inferred from all objects'),
  filled: z
    .number()
    .describe('The share of objects, from 0 to 1, in which it has a value'),
  isUnique: z
    .boolean()
    .describe('Whether its values could identify the objects'),
  vanished: z.boolean().describe('Whether only earlier runs had it'),
});

/** @public */
export type Field = z.infer<typeof fieldSchema>;

/** @public */
export const fieldListSchema = listOf(fieldSchema).extend({
  defaultId: z.string().describe('What identifies objects if spec.id is unset'),
});

/** @public */
export type FieldList = z.infer<typeof fieldListSchema>;

/** @public */
export const fieldChangeSchema = z.object({
  path: z.string(),
  change: z.enum(['appeared', 'vanished', 'retyped']),
  usedBy: z
    .array(z.string())
    .describe('For one that vanished: the definitions that mention it'),
});

/** @public */
export type FieldChange = z.infer<typeof fieldChangeSchema>;
