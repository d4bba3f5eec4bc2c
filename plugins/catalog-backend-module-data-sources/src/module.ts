import {
  coreServices,
  createBackendModule,
} from '@backstage/backend-plugin-api';
import {
  catalogProcessingExtensionPoint,
  catalogServiceRef,
} from '@backstage/plugin-catalog-node';
import { eventsServiceRef } from '@backstage/plugin-events-node';
import { PUBLICATIONS_TOPIC } from '@tributary/plugin-data-sources-common';
import { createBackendClient } from '@tributary/plugin-data-sources-node';
import { DataSourcesEntityProvider } from './DataSourcesEntityProvider';

/**
 * Publishes the entities of Tributary's workflows to the catalog.
 *
 * @public
 */
export const catalogModuleDataSources = createBackendModule({
  pluginId: 'catalog',
  moduleId: 'data-sources',
  register(env) {
    env.registerInit({
      deps: {
        auth: coreServices.auth,
        catalog: catalogServiceRef,
        discovery: coreServices.discovery,
        events: eventsServiceRef,
        processing: catalogProcessingExtensionPoint,
        scheduler: coreServices.scheduler,
      },
      async init({ auth, catalog, discovery, events, processing, scheduler }) {
        const provider = new DataSourcesEntityProvider({
          client: createBackendClient({ auth, discovery }),
          async findEntities(entityRefs) {
            const { items } = await catalog.getEntitiesByRefs(
              { entityRefs, fields: ['metadata.name', 'metadata.annotations'] },
              { credentials: await auth.getOwnServiceCredentials() },
            );
            return items;
          },
        });
        processing.addEntityProvider(provider);

        await events.subscribe({
          id: 'data-sources',
          topics: [PUBLICATIONS_TOPIC],
          onEvent: () => provider.publish(),
        });
        await scheduler.scheduleTask({
          id: 'data-sources-publish',
          scope: 'local',
          initialDelay: { seconds: 2 },
          frequency: { seconds: 10 },
          timeout: { hours: 1 },
          fn: () => provider.publish(),
        });
        await scheduler.scheduleTask({
          id: 'data-sources-reconcile',
          initialDelay: { seconds: 5 },
          frequency: { minutes: 10 },
          timeout: { minutes: 30 },
          fn: () => provider.reconcile(),
        });
      },
    });
  },
});
