import {
  integrationInputSchema,
  integrationListSchema,
  integrationResourceSchema,
  integrationSchema,
} from '@tributary/plugin-data-sources-common';
import { listSpecs } from '../../datastore';
import { specStatusOf } from '../../openapi';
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
  async statusesOf(integrations, { connectors, db, secrets }) {
    const specs = await listSpecs(
      db,
      integrations.map(({ definition }) => definition.metadata.name),
    );
    return integrations.map(stored => {
      const definition = integrationSchema.parse(stored.definition);
      const needs = connectors.secretNeedsOf(definition);
      const present = secrets.read(stored, needs);
      return {
        secrets: needs.names.map(name => ({ name, isSet: name in present })),
        spec: specStatusOf(
          { ...stored, definition },
          specs.get(definition.metadata.name),
        ),
      };
    });
  },
});
