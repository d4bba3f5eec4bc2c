import { z } from 'zod';
import { integrationSchema, modeSchema } from '../definitions';
import { listOf } from './listOf';

/** @public */
export const jsonSchemaSchema = z.looseObject({
  $schema: z.string().optional(),
});

/** @public */
export type JsonSchema = z.infer<typeof jsonSchemaSchema>;

/** @public */
export const connectorInfoSchema = z.object({
  type: z.string(),
  title: z.string(),
  description: z.string().optional(),
  unavailableModes: z.array(modeSchema),
  settingsSchema: jsonSchemaSchema.describe(
    "Of an integration's spec, beside type",
  ),
  requestSchema: jsonSchemaSchema.describe(
    'Of a fetch, enrich or flatten step',
  ),
});

/** @public */
export type ConnectorInfo = z.infer<typeof connectorInfoSchema>;

/** @public */
export const connectorListSchema = listOf(connectorInfoSchema);

/** @public */
export type ConnectorList = z.infer<typeof connectorListSchema>;

/** @public */
export const integrationSettingsSchema = integrationSchema.shape.spec;

/** @public */
export type IntegrationSettings = z.infer<typeof integrationSettingsSchema>;

/** @public */
export const secretNamesSchema = z.object({
  names: z.array(z.string()),
  optionalNames: z.array(z.string()),
});

/** @public */
export type SecretNames = z.infer<typeof secretNamesSchema>;
