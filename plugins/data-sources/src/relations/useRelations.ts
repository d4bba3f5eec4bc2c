import { useApi } from '@backstage/core-plugin-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { RelationResource } from '@tributary/plugin-data-sources-common';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { readAll } from '../api/readAll';
import { pollInterval } from '../datasets/queries';

export function useRelations(): UseQueryResult<RelationResource[]> {
  const api = useApi(dataSourcesApiRef);
  return useQuery({
    queryKey: ['Relation'],
    queryFn: () => readAll(page => api.listRelations(page)),
    refetchInterval: query => pollInterval(query.state.data),
  });
}
