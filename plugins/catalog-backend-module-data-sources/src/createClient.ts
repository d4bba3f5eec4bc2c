import type {
  AuthService,
  DiscoveryService,
} from '@backstage/backend-plugin-api';
import { DataSourcesClient } from '@tributary/plugin-data-sources-common';

const TIMEOUT_MS = 120_000;

/** A client that calls Tributary's backend as this plugin. */
export function createClient(options: {
  auth: AuthService;
  discovery: DiscoveryService;
}): DataSourcesClient {
  const { auth, discovery } = options;
  return new DataSourcesClient({
    discoveryApi: discovery,
    fetchApi: {
      async fetch(url, init) {
        const { token } = await auth.getPluginRequestToken({
          onBehalfOf: await auth.getOwnServiceCredentials(),
          targetPluginId: 'data-sources',
        });
        const headers = new Headers(init?.headers);
        headers.set('authorization', `Bearer ${token}`);
        const signal = AbortSignal.timeout(TIMEOUT_MS);
        return fetch(url, { ...init, headers, signal });
      },
    },
  });
}
