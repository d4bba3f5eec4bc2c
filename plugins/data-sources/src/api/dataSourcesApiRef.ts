import {
  createApiFactory,
  createApiRef,
  discoveryApiRef,
  fetchApiRef,
} from '@backstage/core-plugin-api';
import { DataSourcesClient } from '@tributary/plugin-data-sources-common';

/** @public */
export type DataSourcesApi = Pick<DataSourcesClient, keyof DataSourcesClient>;

/**
 * The client of Tributary's REST API.
 *
 * @public
 */
export const dataSourcesApiRef = createApiRef<DataSourcesApi>({
  id: 'plugin.data-sources.client',
});

export const dataSourcesApiFactory = createApiFactory({
  api: dataSourcesApiRef,
  deps: { discoveryApi: discoveryApiRef, fetchApi: fetchApiRef },
  factory: deps => new DataSourcesClient(deps),
});
