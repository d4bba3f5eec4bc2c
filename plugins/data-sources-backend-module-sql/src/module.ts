import { createBackendModule } from '@backstage/backend-plugin-api';
import { connectorsExtensionPoint } from '@tributary/plugin-data-sources-node';
import { sqlConnector } from './sqlConnector';

/**
 * Adds integrations of `type: sql`.
 *
 * @public
 */
export const dataSourcesModuleSql = createBackendModule({
  pluginId: 'data-sources',
  moduleId: 'sql',
  register(env) {
    env.registerInit({
      deps: { connectors: connectorsExtensionPoint },
      async init({ connectors }) {
        connectors.addConnector(sqlConnector);
      },
    });
  },
});
