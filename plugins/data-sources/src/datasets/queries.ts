import { useApi } from '@backstage/core-plugin-api';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { isUnderWay, type Run } from '@tributary/plugin-data-sources-common';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import type { Dataset, DatasetRef } from './Dataset';

function pollInterval(datasets: Array<Dataset | undefined> = []): number {
  const runs = datasets.flatMap(dataset => dataset?.status.lastRun ?? []);
  return runs.some(isUnderWay) ? 500 : 5000;
}

export function useDatasets(kind: Dataset['kind']): UseQueryResult<Dataset[]> {
  const api = useApi(dataSourcesApiRef);
  return useQuery({
    queryKey: [kind],
    async queryFn() {
      const datasets: Dataset[] = [];
      let cursor: string | undefined;
      do {
        const request = { cursor, limit: 1000 };
        const page = await (kind === 'DataSource'
          ? api.listSources(request)
          : api.listWorkflows(request));
        datasets.push(...page.items);
        cursor = page.nextCursor;
      } while (cursor);
      return datasets;
    },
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
}: Dataset): UseMutationResult<Run, Error, void> {
  const api = useApi(dataSourcesApiRef);
  return useMutation({
    mutationFn: () =>
      kind === 'DataSource'
        ? api.runSource({ name })
        : api.runWorkflow({ name }),
  });
}

export function useSetActive(
  dataset: Dataset,
): UseMutationResult<Dataset, Error, boolean> {
  const api = useApi(dataSourcesApiRef);
  const target = {
    name: dataset.metadata.name,
    ifMatch: String(dataset.status.revision),
  };
  return useMutation({
    mutationFn: (active): Promise<Dataset> =>
      dataset.kind === 'DataSource'
        ? api.putSource({
            ...target,
            body: { ...dataset, spec: { ...dataset.spec, active } },
          })
        : api.putWorkflow({
            ...target,
            body: { ...dataset, spec: { ...dataset.spec, active } },
          }),
  });
}
