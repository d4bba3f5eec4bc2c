import type { JsonObject } from '@backstage/types';
import {
  type Definition,
  parseJson,
} from '@tributary/plugin-data-sources-common';
import { z } from 'zod';
import { nameFromTitle } from '../forms/nameFromTitle';
import { type Draft, objectAt, setAt, textAt } from './paths';

export const NAME = ['metadata', 'name'];
export const TITLE = ['metadata', 'title'];

/** A model of the API as plain JSON. */
export function toJson(model: object): JsonObject {
  return objectAt(parseJson(JSON.stringify(model)), []);
}

export function draftOf(definition: Definition): Draft {
  const { apiVersion, kind, metadata, spec } = definition;
  return toJson({ apiVersion, kind, metadata, spec });
}

/** The name follows the title until someone writes a name of their own. */
export function withTitle(draft: Draft, title: string): Draft {
  const follows = textAt(draft, NAME) === nameFromTitle(textAt(draft, TITLE));
  const titled = setAt(draft, TITLE, title || undefined);
  return follows ? setAt(titled, NAME, nameFromTitle(title)) : titled;
}

/** The definition that a draft stands for. Throws an error that names each fault. */
export function parseDraft<T>(schema: z.ZodType<T>, draft: Draft): T {
  const parsed = schema.safeParse(draft);
  if (parsed.success) {
    return parsed.data;
  }
  const faults = parsed.error.issues.map(({ path, message }) => {
    const place = z.core.toDotPath(path);
    return place === 'metadata.name'
      ? `Give it a title or a name. The name ${message}`
      : [place, message].filter(Boolean).join(': ');
  });
  throw new Error(faults.join('. '));
}
