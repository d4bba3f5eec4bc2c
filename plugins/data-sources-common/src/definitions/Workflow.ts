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
export const NODE_TYPES = ['source', 'filter', 'map', 'entities'] as const;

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
