import {
  type DataSource,
  dataSourceSchema,
} from '@tributary/plugin-data-sources-common';
import { z } from 'zod';
import { type Draft, objectAt, valueAt } from './paths';

/** The definition that a draft stands for. Throws an error that names each fault. */
export function checkDraft(draft: Draft): DataSource {
  const { data, error } = dataSourceSchema.safeParse(draft);
  if (error) {
    const faults = error.issues.map(({ path, message }) => {
      const place = z.core.toDotPath(path);
      return place === 'metadata.name'
        ? `Give it a title or a name. The name ${message}`
        : [place, message].filter(Boolean).join(': ');
    });
    throw new Error(faults.join('. '));
  }
  const [blank] =
    Object.entries(objectAt(draft, ['spec', 'parameters'])).find(
      ([, parameter]) => valueAt(parameter, ['default']) === '',
    ) ?? [];
  if (blank) {
    throw new Error(`Give the parameter $${blank} a value, under Parameters.`);
  }
  return data;
}
