import {
  createPlugin,
  createRoutableExtension,
} from '@backstage/core-plugin-api';
import { dataSourcesApiFactory } from './api/dataSourcesApiRef';
import { rootRouteRef } from './routes';

/**
 * Tributary, for the legacy frontend system.
 *
 * @public
 */
export const dataSourcesPlugin = createPlugin({
  id: 'data-sources',
  apis: [dataSourcesApiFactory],
  routes: { root: rootRouteRef },
});

/**
 * The pages, to mount at `/data-sources`.
 *
 * @public
 */
export const DataSourcesPage = dataSourcesPlugin.provide(
  createRoutableExtension({
    name: 'DataSourcesPage',
    component: () => import('./Router').then(({ Router }) => Router),
    mountPoint: rootRouteRef,
  }),
);
