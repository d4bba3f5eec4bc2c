import { z } from 'zod';
import { limits } from '../../../limits';

const common = {
  total: z
    .string()
    .optional()
    .describe('The expression for the count of all records'),
  maxPages: z.int().min(1).max(limits.pagesPerList).optional(),
};

const parameter = {
  param: z
    .string()
    .min(1)
    .describe('Where the position goes; a dotted path in a body'),
  in: z.enum(['query', 'header', 'body']).optional(),
  more: z
    .string()
    .optional()
    .describe('The expression that is true until the last page'),
  sizeParam: z.string().min(1).optional(),
  size: z.int().min(1).optional(),
};

const next = z.string().describe('The expression that gives what follows');

const explicitSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('auto'), maxPages: common.maxPages }),
  z.strictObject({ type: z.literal('none'), ...common }),
  z.strictObject({ type: z.literal('link'), ...common }),
  z.strictObject({ type: z.literal('nextUrl'), next, ...common }),
  z.strictObject({ type: z.literal('cursor'), next, ...parameter, ...common }),
  z.strictObject({
    type: z.literal('page'),
    first: z.int().min(0).optional(),
    ...parameter,
    ...common,
  }),
  z.strictObject({ type: z.literal('offset'), ...parameter, ...common }),
]);

/** `auto` and `none` are short for `{type: auto}` and `{type: none}`. */
export const paginationSchema = z.preprocess(
  value => (typeof value === 'string' ? { type: value } : value),
  explicitSchema,
);

export type Pagination = z.infer<typeof explicitSchema>;

export type PaginationOf<TType> = Extract<Pagination, { type: TType }>;
