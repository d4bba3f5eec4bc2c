import { z } from 'zod';
import { jsonValue } from '../definitions';
import { listOf } from './listOf';

/** @public */
export const dataObjectSchema = z.object({ id: z.string(), data: jsonValue });

/** @public */
export type DataObject = z.infer<typeof dataObjectSchema>;

/** @public */
export const dataObjectListSchema = listOf(dataObjectSchema).extend({
  isTotalExact: z
    .boolean()
    .optional()
    .describe('False when a search stopped counting early'),
});

/** @public */
export type DataObjectList = z.infer<typeof dataObjectListSchema>;

/** @public */
export const objectDataSchema = z
  .object({ id: jsonValue.optional() })
  .catchall(jsonValue);

/** @public */
export type ObjectData = z.infer<typeof objectDataSchema>;
