import {
  coreServices,
  createBackendModule,
} from '@backstage/backend-plugin-api';
import { CATALOG_FILTER_EXISTS } from '@backstage/catalog-client';
import {
  catalogProcessingExtensionPoint,
  catalogServiceRef,
} from '@backstage/plugin-catalog-node';
import { eventsServiceRef } from '@backstage/plugin-events-node';
import {
  PUBLICATIONS_TOPIC,
  WORKFLOW_ANNOTATION,
} from '@tributary/plugin-data-sources-common';
import { createBackendClient } from '@tributary/plugin-data-sources-node';
import { DataSourcesEntityProvider } from './DataSourcesEntityProvider';
import { PatchIndex } from './PatchIndex';
import { PatchProcessor, refreshKeyOf } from './PatchProcessor';

/**
 * Publishes the entities of Tributary's workflows to the catalog, and applies
 * their patches.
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
        logger: coreServices.logger,
        processing: catalogProcessingExtensionPoint,
        scheduler: coreServices.scheduler,
      },
      async init({
        auth,
        catalog,
        discovery,
        events,
        logger,
        processing,
        scheduler,
      }) {
        const client = createBackendClient({ auth, discovery });
        const provider = new DataSourcesEntityProvider({
          client,
          async findEntities(entityRefs) {
            const { items } = await catalog.getEntitiesByRefs(
              { entityRefs, fields: ['metadata.name', 'metadata.annotations'] },
              { credentials: await auth.getOwnServiceCredentials() },
            );
            return items;
          },
          async countOurs() {
            const filter = {
              [`metadata.annotations.${WORKFLOW_ANNOTATION}`]:
                CATALOG_FILTER_EXISTS,
            };
            const { totalItems } = await catalog.queryEntities(
              { filter, limit: 1, fields: ['kind'] },
              { credentials: await auth.getOwnServiceCredentials() },
            );
            return totalItems;
          },
        });
        const index = new PatchIndex({
          client,
          refresh: refs => provider.refresh(refs.map(refreshKeyOf)),
        });
        processing.addEntityProvider(provider);
        processing.addProcessor(new PatchProcessor({ index, logger }));

        // An event is only a hint, and reaches one replica: each also polls.
        const update = async (): Promise<void> =>
          void (await Promise.all([index.sync(), provider.publish()]));
        await events.subscribe({
          id: 'data-sources',
          topics: [PUBLICATIONS_TOPIC],
          onEvent: update,
        });
        await scheduler.scheduleTask({
          id: 'data-sources-publish',
          scope: 'local',
          initialDelay: { seconds: 2 },
          frequency: { seconds: 5 },
          timeout: { hours: 1 },
          async fn() {
            await update();
            await provider.checkForGaps();
          },
        });
        await scheduler.scheduleTask({
          id: 'data-sources-reconcile',
          initialDelay: { seconds: 5 },
          frequency: { minutes: 30 },
          timeout: { minutes: 30 },
          fn: () => provider.reconcile(),
        });
      },
    });
  },
});
