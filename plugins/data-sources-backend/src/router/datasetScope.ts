import type { DatasetRef } from '../datastore';

/** What the routes under one source or workflow have in common. */
export interface DatasetScope {
  kind: DatasetRef['kind'];
  /** As in `getSource`. */
  noun: string;
  lowerNoun: string;
  path: string;
  /** Finds what a request is about, for its access check. */
  on(parameters: { name: string }): Promise<DatasetRef>;
}

export function datasetScope(
  kind: DatasetRef['kind'],
  noun: string,
): DatasetScope {
  const lowerNoun = noun.toLowerCase();
  return {
    kind,
    noun,
    lowerNoun,
    path: `/${lowerNoun}s/{name}`,
    on: async ({ name }) => ({ kind, name }),
  };
}
