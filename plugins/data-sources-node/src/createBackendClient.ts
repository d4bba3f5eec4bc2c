import type {
  AuthService,
  BackstageCredentials,
  DiscoveryService,
} from '@backstage/backend-plugin-api';
import { DataSourcesClient } from '@tributary/plugin-data-sources-common';

const TIMEOUT_MS = 150_000;

/**
 * A client of the whole REST API that calls it on behalf of `credentials`, or
 * else as the calling plugin.
 *
 * @public
 */
export function createBackendClient(options: {
  auth: AuthService;
  discovery: DiscoveryService;
  credentials?: BackstageCredentials;
}): DataSourcesClient {
  const { auth, discovery, credentials } = options;
  return new DataSourcesClient({
    discoveryApi: discovery,
    fetchApi: {
      async fetch(url, init) {
        const { token } = await auth.getPluginRequestToken({
          onBehalfOf: credentials ?? (await auth.getOwnServiceCredentials()),
          targetPluginId: 'data-sources',
        });
        const headers = new Headers(init?.headers);
        headers.set('authorization', `Bearer ${token}`);
        return fetch(url, {
          ...init,
          headers,
          signal: AbortSignal.timeout(TIMEOUT_MS),
        });
      },
    },
  });
}
