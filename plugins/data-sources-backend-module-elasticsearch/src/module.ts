import { createBackendModule } from '@backstage/backend-plugin-api';
import { connectorsExtensionPoint } from '@tributary/plugin-data-sources-node';
import { elasticsearchConnector } from './elasticsearchConnector';

/**
 * Adds the `elasticsearch` type of integration.
 *
 * @public
 */
export const dataSourcesModuleElasticsearch = createBackendModule({
  pluginId: 'data-sources',
  moduleId: 'elasticsearch',
  register(env) {
    env.registerInit({
      deps: { connectors: connectorsExtensionPoint },
      async init({ connectors }) {
        connectors.addConnector(elasticsearchConnector);
      },
    });
  },
});
