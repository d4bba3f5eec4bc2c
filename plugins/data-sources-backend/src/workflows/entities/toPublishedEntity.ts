import {
  ANNOTATION_LOCATION,
  ANNOTATION_ORIGIN_LOCATION,
} from '@backstage/catalog-model';
import type { JsonValue } from '@backstage/types';
import {
  jsonValue,
  WORKFLOW_ANNOTATION,
} from '@tributary/plugin-data-sources-common';
import { z } from 'zod';

const storedSchema = z
  .object({
    metadata: z
      .object({ annotations: z.record(z.string(), z.string()).default({}) })
      .catchall(jsonValue),
  })
  .catchall(jsonValue);

/** Adds the annotations that say where an entity comes from. */
export function toPublishedEntity(
  made: { workflow: string; data: string },
  appBaseUrl: string,
): JsonValue {
  const entity = storedSchema.parse(JSON.parse(made.data));
  const location = `url:${appBaseUrl}/data-sources/workflows/${made.workflow}`;
  Object.assign(entity.metadata.annotations, {
    [ANNOTATION_LOCATION]: location,
    [ANNOTATION_ORIGIN_LOCATION]: location,
    [WORKFLOW_ANNOTATION]: made.workflow,
  });
  return entity;
}
