import {
  integrationInputSchema,
  integrationListSchema,
  integrationResourceSchema,
  integrationSchema,
} from '@tributary/plugin-data-sources-common';
import type { Route } from '../Route';
import { definitionRoutes } from './definitionRoutes';

export const integrationRoutes: Route[] = definitionRoutes({
  kind: 'Integration',
  noun: 'Integration',
  schemas: {
    input: integrationInputSchema,
    resource: integrationResourceSchema,
    list: integrationListSchema,
  },
  async statusesOf(integrations, { connectors, secrets }) {
    return integrations.map(stored => {
      const needs = connectors.secretNeedsOf(
        integrationSchema.parse(stored.definition),
      );
      const present = secrets.read(stored, needs);
      return {
        secrets: needs.names.map(name => ({ name, isSet: name in present })),
      };
    });
  },
});
