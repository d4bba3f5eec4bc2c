import {
  type BackstageCredentials,
  coreServices,
  createServiceFactory,
  createServiceRef,
} from '@backstage/backend-plugin-api';
import { ResponseError } from '@backstage/errors';
import {
  type DataObject,
  type DataObjectList,
} from '@tributary/plugin-data-sources-common';
import { createBackendClient } from './createBackendClient';

/** @public */
export interface RequestOptions {
  /** Whose permissions apply. */
  credentials: BackstageCredentials;
}

/**
 * Lets another backend plugin read the objects of Tributary's sources.
 *
 * @public
 */
export interface DataSourcesService {
  /** Gives nothing when the source has no such object. */
  getObject(
    request: { source: string; id: string },
    options: RequestOptions,
  ): Promise<DataObject | undefined>;
  /** One page. Following `nextCursor` stays within one snapshot. */
  listObjects(
    request: { source: string; cursor?: string; limit?: number },
    options: RequestOptions,
  ): Promise<DataObjectList>;
}

/** @public */
export const dataSourcesServiceRef = createServiceRef<DataSourcesService>({
  id: 'data-sources.objects',
  defaultFactory: async service =>
    createServiceFactory({
      service,
      deps: { auth: coreServices.auth, discovery: coreServices.discovery },
      factory: core => ({
        listObjects: ({ source: name, ...page }, options) =>
          createBackendClient({ ...core, ...options }).listSourceObjects({
            name,
            ...page,
          }),
        async getObject({ source: name, id }, options) {
          const client = createBackendClient({ ...core, ...options });
          try {
            return await client.getSourceObject({ name, id });
          } catch (error) {
            if (!(error instanceof ResponseError && error.statusCode === 404)) {
              throw error;
            }
            // A mistyped source must not pass for one that lacks the object.
            await client.getSource({ name });
            return undefined;
          }
        },
      }),
    }),
});
