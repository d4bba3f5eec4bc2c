import { InputError, toError } from '@backstage/errors';
import {
  type Definition,
  describeRef,
  refOf,
} from '@tributary/plugin-data-sources-common';
import type { z } from 'zod';
import { DefinitionCompiler } from '../expressions';
import { readDocuments } from './readDocuments';

function parseDocument<T>(
  value: unknown,
  schema: z.ZodType<T>,
  number: number,
): T {
  try {
    return new DefinitionCompiler().parse(schema, value);
  } catch (error) {
    throw new InputError(`Document ${number}: ${toError(error).message}`);
  }
}

/** Reads the definitions in a YAML text of any number of documents. */
export async function parseDefinitions<T extends Definition>(
  text: string,
  schema: z.ZodType<T>,
): Promise<T[]> {
  const numbers = new Map<string, number>();
  return (await readDocuments(text)).flatMap((value, index) => {
    if (value === null) {
      return [];
    }
    const definition = parseDocument(value, schema, index + 1);
    const subject = describeRef(refOf(definition));
    if (numbers.has(subject)) {
      throw new InputError(
        `${subject} is in both document ${numbers.get(subject)} and document ${index + 1}. Remove or rename one`,
      );
    }
    numbers.set(subject, index + 1);
    return [definition];
  });
}
