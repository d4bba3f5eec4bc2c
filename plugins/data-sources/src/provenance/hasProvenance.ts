import type { Entity } from '@backstage/catalog-model';
import {
  UNPATCHED_ANNOTATION,
  WORKFLOW_ANNOTATION,
} from '@tributary/plugin-data-sources-common';

/**
 * Whether a workflow made or patched an entity.
 *
 * @public
 */
export function hasProvenance({
  metadata: { annotations = {} },
}: Entity): boolean {
  return (
    WORKFLOW_ANNOTATION in annotations || UNPATCHED_ANNOTATION in annotations
  );
}
