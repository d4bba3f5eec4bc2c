import type { Endpoint } from '@tributary/plugin-data-sources-common';
import { useEffect, useRef } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useEndpoints } from '../queries';

/** Picks, once, the endpoint that the page's URL names. */
export function useLinkedEndpoint(onPick: (endpoint: Endpoint) => void): void {
  const [query, setQuery] = useSearchParams();
  const path = query.get('endpoint') ?? '';
  const integration = path && (query.get('integration') ?? '');
  const { data } = useEndpoints(integration, path, 1000);
  const linked = data?.items.find(endpoint => endpoint.path === path);
  const isDone = useRef(false);

  useEffect(() => {
    if (linked && !isDone.current) {
      isDone.current = true;
      onPick(linked);
      setQuery({ integration }, { replace: true });
    }
  });
}
