import { useRouteRef } from '@backstage/core-plugin-api';
import type {
  DefinitionKind,
  DefinitionRef,
} from '@tributary/plugin-data-sources-common';
import { KINDS } from '../definitions/kinds';
import { rootRouteRef } from '../routes';

interface Links {
  root: string;
  list(kind: DefinitionKind): string;
  page(ref: DefinitionRef): string;
  newSource(from?: Record<string, string>): string;
}

export function useLinks(): Links {
  const root = useRouteRef(rootRouteRef)();
  return {
    root,
    list: kind => `${root}/${KINDS[kind].path}`,
    page: ({ kind, name }) => `${root}/${KINDS[kind].path}/${name}`,
    newSource: from =>
      `${root}/new-source${from ? `?${new URLSearchParams(from)}` : ''}`,
  };
}
