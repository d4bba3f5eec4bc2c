import type {
  Run,
  SourceResource,
  WorkflowResource,
} from '@tributary/plugin-data-sources-common';

/** Sources and workflows run, and keep objects, in the same way. */
export type Dataset = SourceResource | WorkflowResource;

export type DatasetRef = Pick<Run, 'kind' | 'name'>;

/** What the pages call each kind and its parts. */
export const WORDS = {
  DataSource: { plural: 'Sources', path: 'sources', objects: 'Objects' },
  Workflow: { plural: 'Workflows', path: 'workflows', objects: 'Entities' },
} as const;

export function titleOf({ metadata }: Dataset): string {
  return metadata.title ?? metadata.name;
}
