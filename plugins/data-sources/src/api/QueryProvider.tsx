import { alertApiRef, useApi } from '@backstage/core-plugin-api';
import {
  MutationCache,
  QueryClient,
  QueryClientProvider,
} from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { messageOf } from './messageOf';

/** Holds the one cache of server state. Any change refreshes what is shown. */
export function QueryProvider({
  children,
}: {
  children: ReactNode;
}): JSX.Element {
  const alertApi = useApi(alertApiRef);
  const [client] = useState(() => {
    const created: QueryClient = new QueryClient({
      defaultOptions: { queries: { retry: false } },
      mutationCache: new MutationCache({
        onError: (error, _input, _result, { meta }) => {
          if (!meta?.showsError) {
            alertApi.post({ message: messageOf(error), severity: 'error' });
          }
        },
        onSettled: () => created.invalidateQueries(),
      }),
    });
    return created;
  });
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
