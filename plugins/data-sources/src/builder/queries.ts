import { useApi } from '@backstage/core-plugin-api';
import {
  keepPreviousData,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type {
  ConnectorInfo,
  EndpointList,
} from '@tributary/plugin-data-sources-common';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { useConnectors, useIntegrations } from '../integrations/queries';

/** Finds the connector of an integration, once both lists have loaded. */
export function useConnectorOf(): (name: string) => ConnectorInfo | undefined {
  const integrations = useIntegrations().data;
  const connectors = useConnectors().data;
  return name => {
    const found = integrations?.find(({ metadata }) => metadata.name === name);
    return connectors?.find(({ type }) => type === found?.spec.type);
  };
}

export function useEndpoints(
  name: string,
  search: string,
  limit = 50,
): UseQueryResult<EndpointList> {
  const api = useApi(dataSourcesApiRef);
  return useQuery({
    queryKey: ['builder', 'endpoints', name, search, limit],
    queryFn: () =>
      api.listEndpoints({ name, search: search || undefined, limit }),
    enabled: name !== '' && !name.includes('{{'),
    placeholderData: keepPreviousData,
    staleTime: 60_000,
  });
}
