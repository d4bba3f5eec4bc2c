import {
  type DataSource,
  dataSourceSchema,
} from '@tributary/plugin-data-sources-common';
import { parseDraft } from '../../drafts/envelope';
import { type Draft, objectAt, valueAt } from '../../drafts/paths';

export function blankParameterOf(draft: Draft): string | undefined {
  const parameters = objectAt(draft, ['spec', 'parameters']);
  return Object.keys(parameters).find(
    name => valueAt(parameters, [name, 'default']) === '',
  );
}

/** The definition that a draft stands for. Throws an error that names each fault. */
export function checkDraft(draft: Draft): DataSource {
  const data = parseDraft(dataSourceSchema, draft);
  const blank = blankParameterOf(draft);
  if (blank) {
    throw new Error(`Give the parameter $${blank} a value.`);
  }
  return data;
}
