import { endpointSchema } from '@tributary/plugin-data-sources-common';
import { z } from 'zod';

/** What a spec says of one endpoint by itself. Its `id` is a field of a record. */
export const operationSchema = endpointSchema
  .omit({ steps: true, sourceParameters: true, parent: true })
  .extend({
    method: z.enum(['GET', 'POST']),
    /** It was in an earlier spec, and is kept only to flag its sources. */
    removed: z.boolean().optional(),
  });

export type Operation = z.infer<typeof operationSchema>;

export function segmentsOf(path: string): string[] {
  return path.split('/').filter(Boolean);
}

export function placeholdersOf(path: string): string[] {
  return [...path.matchAll(/{([^{}]+)}/g)].map(([, name]) => name);
}

/** The same for two paths that differ only in the names of their parameters. */
export function outlineOf(path: string): string {
  return `/${segmentsOf(path.replace(/{[^{}]*}/g, '{}')).join('/')}`;
}
