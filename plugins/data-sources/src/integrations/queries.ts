import { useApi } from '@backstage/core-plugin-api';
import {
  keepPreviousData,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type {
  ConnectorInfo,
  Integration,
  IntegrationResource,
  SecretNames,
} from '@tributary/plugin-data-sources-common';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { readAll } from '../api/readAll';
import { useSettled } from '../components/useSettled';

export function useIntegrations(): UseQueryResult<IntegrationResource[]> {
  const api = useApi(dataSourcesApiRef);
  return useQuery({
    queryKey: ['Integration'],
    queryFn: () => readAll(page => api.listIntegrations(page)),
  });
}

export function useIntegration(
  name: string,
): UseQueryResult<IntegrationResource> {
  const api = useApi(dataSourcesApiRef);
  return useQuery({
    queryKey: ['Integration', name],
    queryFn: () => api.getIntegration({ name }),
    refetchInterval: ({ state }) =>
      state.data?.status.spec?.state === 'reading' && 500,
  });
}

export function useConnectors(): UseQueryResult<ConnectorInfo[]> {
  const api = useApi(dataSourcesApiRef);
  return useQuery({
    queryKey: ['connectors'],
    queryFn: async () => (await api.listConnectors()).items,
  });
}

/** The secrets that settings call for. It fails while they are incomplete. */
export function useSecretNames(
  spec: Integration['spec'],
): UseQueryResult<SecretNames> {
  const api = useApi(dataSourcesApiRef);
  const body = useSettled(spec);
  return useQuery({
    queryKey: ['secretNames', body],
    queryFn: () => api.listSecretNames({ body }),
    placeholderData: keepPreviousData,
  });
}
