import { z } from 'zod';
import { jsonValue } from '../definitions';
import { listOf } from './listOf';

/** @public */
export const dataObjectSchema = z.object({ id: z.string(), data: jsonValue });

/** @public */
export type DataObject = z.infer<typeof dataObjectSchema>;

/** @public */
export const dataObjectListSchema = listOf(dataObjectSchema);

/** @public */
export type DataObjectList = z.infer<typeof dataObjectListSchema>;
