import {
  connectorListSchema,
  integrationSettingsSchema,
  jsonSchemaSchema,
  secretNamesSchema,
} from '@tributary/plugin-data-sources-common';
import { createEditorSchema, describeConnector } from '../../definitions';
import { createRoute, type Route } from '../Route';

export const connectorRoutes: Route[] = [
  createRoute({
    operationId: 'listConnectors',
    summary: 'Lists all connectors, with the JSON Schemas of their keys',
    method: 'get',
    path: '/connectors',
    access: { anyOf: ['inspect', 'manage', 'manageIntegrations'] },
    response: connectorListSchema,
    async handle(_, { connectors }) {
      const items = connectors.list().map(describeConnector);
      return { items, total: items.length };
    },
  }),
  createRoute({
    operationId: 'listSecretNames',
    summary: "Names the secrets that an integration's spec calls for",
    method: 'post',
    path: '/connectors/secret-names',
    access: { allOf: ['manageIntegrations'] },
    body: integrationSettingsSchema,
    response: secretNamesSchema,
    async handle({ body }, { connectors }) {
      const { needs } = connectors.resolve({ spec: body });
      return { names: needs.names, optionalNames: needs.optionalNames ?? [] };
    },
  }),
  createRoute({
    operationId: 'getDefinitionSchema',
    summary: 'Gives the JSON Schema of a definition, for editors',
    method: 'get',
    path: '/definition-schema',
    access: { anyOf: ['inspect', 'manage', 'manageIntegrations'] },
    response: jsonSchemaSchema,
    handle: async (_, { connectors }) => createEditorSchema(connectors.list()),
  }),
];
