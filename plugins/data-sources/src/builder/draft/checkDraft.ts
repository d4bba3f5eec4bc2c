import {
  type DataSource,
  dataSourceSchema,
} from '@tributary/plugin-data-sources-common';
import { z } from 'zod';
import { type Draft, objectAt, valueAt } from './paths';

export function blankParameterOf(draft: Draft): string | undefined {
  const parameters = objectAt(draft, ['spec', 'parameters']);
  return Object.keys(parameters).find(
    name => valueAt(parameters, [name, 'default']) === '',
  );
}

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
  const blank = blankParameterOf(draft);
  if (blank) {
    throw new Error(`Give the parameter $${blank} a value.`);
  }
  return data;
}
