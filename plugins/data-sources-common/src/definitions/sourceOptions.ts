import { z } from 'zod';
import { duration } from './duration';
import { exactlyOneOf, technicalName } from './envelope';

/** @public */
export const parameterValue = z.union([z.string(), z.number(), z.boolean()]);

/** @public */
export const parameterSchema = z
  .strictObject({
    values: z
      .array(parameterValue)
      .min(1)
      .optional()
      .describe('The steps run once for each, and ids start with it'),
    from: technicalName.optional().describe('The source that gives the values'),
    value: z
      .string()
      .optional()
      .describe("The expression for a value, on each of that source's objects"),
    default: parameterValue.optional().describe('The one value'),
  })
  .refine(...exactlyOneOf(['values', 'from', 'default']))
  .refine(
    ({ from, value }) => (from === undefined) === (value === undefined),
    'from and value go together',
  );

/** @public */
export type Parameter = z.infer<typeof parameterSchema>;

/** @public */
export const windowSchema = z.strictObject({
  start: duration.describe('How far back from now `$start` is'),
  end: z
    .union([z.string().regex(/^0(s|m|h|d|w|mo)$/), duration], {
      error: 'must be a duration such as 0d or 1h',
    })
    .optional()
    .describe('How far back from now `$end` is; 0d by default'),
});

/** @public */
export type Window = z.infer<typeof windowSchema>;

/** @public */
export const incrementalSchema = z.strictObject({
  field: z
    .string()
    .describe(
      "The expression whose largest value among the first step's records becomes `$since`",
    ),
  lookback: duration.optional().describe('Subtracted from `$since`'),
  fullEvery: duration.optional().describe('1d by default'),
  deleted: z
    .string()
    .optional()
    .describe('The expression that is true for a record that marks a deletion'),
});

/** @public */
export type Incremental = z.infer<typeof incrementalSchema>;

/** @public */
export const fieldTypeSchema = z.enum([
  'string',
  'number',
  'boolean',
  'datetime',
  'json',
]);

/** @public */
export type FieldType = z.infer<typeof fieldTypeSchema>;

/** @public */
export const fieldSettingSchema = z.strictObject({
  path: z.string().min(1).describe('Dotted, as the last step gives it'),
  name: z
    .string()
    .min(1)
    .optional()
    .describe('The top-level key to store it under'),
  title: z.string().optional(),
  type: fieldTypeSchema.optional(),
  hidden: z.boolean().optional().describe('Whether it is stored nowhere'),
});

/** @public */
export type FieldSetting = z.infer<typeof fieldSettingSchema>;

/** @public */
export const modeSchema = z.enum(['imported', 'realtime', 'live', 'manual']);

/** @public */
export type Mode = z.infer<typeof modeSchema>;
