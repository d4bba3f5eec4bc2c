import { useApi } from '@backstage/core-plugin-api';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import {
  isUnderWay,
  type Run,
  type RunRequest,
} from '@tributary/plugin-data-sources-common';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { readAll } from '../api/readAll';
import { useAction } from '../api/useAction';
import { KINDS } from '../definitions/kinds';
import type { Dataset, DatasetRef } from './Dataset';

export function pollInterval(
  datasets: Array<Pick<Dataset, 'status'> | undefined> = [],
): number {
  const runs = datasets.flatMap(dataset => dataset?.status.lastRun ?? []);
  return runs.some(isUnderWay) ? 500 : 5000;
}

export function useDatasets(
  kind: Dataset['kind'],
  archived = false,
): UseQueryResult<Dataset[]> {
  const api = useApi(dataSourcesApiRef);
  return useQuery({
    queryKey: [kind, { archived }],
    queryFn: () =>
      readAll<Dataset>(page =>
        kind === 'DataSource'
          ? api.listSources({ ...page, archived })
          : api.listWorkflows(page),
      ),
    refetchInterval: query => pollInterval(query.state.data),
  });
}

export function useDataset({
  kind,
  name,
}: DatasetRef): UseQueryResult<Dataset> {
  const api = useApi(dataSourcesApiRef);
  return useQuery({
    queryKey: [kind, name],
    queryFn: (): Promise<Dataset> =>
      kind === 'DataSource'
        ? api.getSource({ name })
        : api.getWorkflow({ name }),
    refetchInterval: query => pollInterval([query.state.data]),
  });
}

export function useRunNow({
  kind,
  metadata: { name },
}: Dataset): UseMutationResult<Run, Error, RunRequest | void> {
  return useAction((api, body: RunRequest | void) =>
    api[`run${KINDS[kind].noun}`]({ name, body: body ?? {} }),
  );
}

export function useSetActive(
  dataset: Dataset,
): UseMutationResult<Dataset, Error, boolean> {
  const api = useApi(dataSourcesApiRef);
  const { apiVersion, metadata } = dataset;
  const target = {
    name: metadata.name,
    ifMatch: String(dataset.status.revision),
  };
  return useMutation({
    mutationFn: (active): Promise<Dataset> =>
      dataset.kind === 'DataSource'
        ? api.putSource({
            ...target,
            body: {
              apiVersion,
              kind: dataset.kind,
              metadata,
              spec: { ...dataset.spec, active },
            },
          })
        : api.putWorkflow({
            ...target,
            body: {
              apiVersion,
              kind: dataset.kind,
              metadata,
              spec: { ...dataset.spec, active },
            },
          }),
  });
}
