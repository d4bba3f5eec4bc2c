import {
  coreServices,
  createBackendModule,
} from '@backstage/backend-plugin-api';
import { catalogProcessingExtensionPoint } from '@backstage/plugin-catalog-node';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { dataSourcesServiceRef } from '@tributary/plugin-data-sources-node';

export default createBackendModule({
  pluginId: 'catalog',
  moduleId: 'tiers',
  register(env) {
    env.registerInit({
      deps: {
        auth: coreServices.auth,
        dataSources: dataSourcesServiceRef,
        processing: catalogProcessingExtensionPoint,
      },
      async init({ auth, dataSources, processing }) {
        processing.addProcessor({
          getProcessorName: () => 'TierProcessor',
          async preProcessEntity(entity) {
            const object = await dataSources.getObject(
              { source: 'tiers', id: entity.metadata.name },
              { credentials: await auth.getOwnServiceCredentials() },
            );
            if (isJsonObject(object?.data)) {
              const tier = String(object.data.tier);
              entity.metadata.labels = { ...entity.metadata.labels, tier };
            }
            return entity;
          },
        });
      },
    });
  },
});
