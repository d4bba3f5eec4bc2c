import { z } from 'zod';

/**
 * The permanent technical name of a definition or a workflow node.
 *
 * @public
 */
export const technicalName = z
  .string()
  .regex(
    /^[a-zA-Z0-9][\w.-]{0,62}$/,
    'must be 1 to 63 letters, digits, dots, dashes or underscores, starting with a letter or digit',
  );

/** The keys that every kind of definition has. */
export function envelope<TKind extends string>(kind: TKind) {
  return {
    apiVersion: z.literal('tributary/v1'),
    kind: z.literal(kind),
    metadata: z.strictObject({
      name: technicalName.describe('The permanent technical name'),
      title: z.string().optional(),
      description: z.string().optional(),
      labels: z.record(z.string(), z.string()).optional(),
    }),
  };
}

/** The arguments of `refine` for an object that needs exactly one of `keys`. */
export function exactlyOneOf(
  keys: readonly string[],
): [(value: Record<string, unknown>) => boolean, string] {
  return [
    value => keys.filter(key => value[key] !== undefined).length === 1,
    `must have exactly one of ${keys.join(', ')}`,
  ];
}
