import { useApi } from '@backstage/core-plugin-api';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { type DataSourcesApi, dataSourcesApiRef } from './dataSourcesApiRef';

/** A change on the server. Its error is announced, unless the caller shows it. */
export function useAction<TResult, TInput = void>(
  act: (api: DataSourcesApi, input: TInput) => Promise<TResult>,
  meta?: { showsError: boolean },
): UseMutationResult<TResult, Error, TInput> {
  const api = useApi(dataSourcesApiRef);
  return useMutation({ mutationFn: (input: TInput) => act(api, input), meta });
}
