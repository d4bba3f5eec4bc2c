import { z } from 'zod';
import { stepSchema } from './DataSource';
import { datasetSettings } from './datasetSettings';
import { envelope, exactlyOneOf, technicalName } from './envelope';
import { jsonValue } from './json';

/**
 * The kinds of node of a workflow.
 *
 * @public
 */
export const NODE_TYPES = [
  'source',
  'filter',
  'map',
  'split',
  'union',
  'group',
  'merge',
  'entities',
  'patch',
] as const;

/** @public */
export const entityTemplateSchema = z
  .object({
    kind: z
      .string()
      .regex(
        /^[a-zA-Z][a-zA-Z0-9]{0,62}$/,
        'must be a literal kind such as Component, not a template',
      ),
    metadata: z.object({ name: z.string() }).catchall(jsonValue),
  })
  .catchall(jsonValue);

/** @public */
export type EntityTemplate = z.infer<typeof entityTemplateSchema>;

/** @public */
export const workflowNodeSchema = z
  .strictObject({
    name: technicalName,
    input: technicalName
      .optional()
      .describe('The node to read; the one before by default'),
    source: technicalName.optional().describe("Reads a data source's objects"),
    filter: stepSchema.shape.filter,
    map: stepSchema.shape.map,
    split: z
      .string()
      .optional()
      .describe('Replaces an item by the list that this expression gives'),
    union: z
      .array(technicalName)
      .min(1)
      .max(100)
      .optional()
      .describe('Gives the items of all these nodes'),
    group: z
      .strictObject({ key: z.string(), as: z.string().min(1) })
      .optional()
      .describe('Gathers the items of each key into one'),
    merge: z
      .strictObject({
        left: technicalName.optional().describe('The node before by default'),
        right: technicalName,
        leftKey: z.string(),
        rightKey: z.string(),
        as: z.string().min(1),
        join: z.enum(['left', 'inner', 'full']).optional(),
        many: z.boolean().optional().describe('Adds a list of all matches'),
      })
      .optional()
      .describe("Adds the right side's match under `as`"),
    patch: z
      .strictObject({
        entityRef: z
          .string()
          .describe('A template, as in component:default/{{ name }}'),
        set: z.strictObject({
          metadata: z.record(z.string(), jsonValue).optional(),
          spec: z.record(z.string(), jsonValue).optional(),
        }),
        overwrite: z
          .boolean()
          .optional()
          .describe('Whether it replaces what the owner wrote'),
      })
      .optional()
      .describe('Adds to an entity that something else owns'),
    entities: entityTemplateSchema
      .optional()
      .describe('Makes a catalog entity of each item'),
  })
  .refine(...exactlyOneOf(NODE_TYPES));

/** @public */
export type WorkflowNode = z.infer<typeof workflowNodeSchema>;

/**
 * How stored objects become catalog entities.
 *
 * @public
 */
export const workflowSchema = z.strictObject({
  ...envelope('Workflow'),
  spec: z.strictObject({
    ...datasetSettings,
    nodes: z.array(workflowNodeSchema).min(1).max(100),
  }),
});

/** @public */
export type Workflow = z.infer<typeof workflowSchema>;
