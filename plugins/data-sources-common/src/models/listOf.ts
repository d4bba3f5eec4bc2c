import { z } from 'zod';

/** One page of a list. */
export function listOf<TItem extends z.ZodType>(item: TItem) {
  return z.object({
    items: z.array(item),
    total: z.int(),
    nextCursor: z.string().optional(),
  });
}
