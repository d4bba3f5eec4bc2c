import { InputError } from '@backstage/errors';
import {
  type Definition,
  definitionSchema,
} from '@tributary/plugin-data-sources-common';
import { parseAllDocuments } from 'yaml';
import { DefinitionCompiler } from '../expressions';

/** Reads the definitions in a YAML text of any number of documents. */
export function parseDefinitions(text: string): Definition[] {
  return parseAllDocuments(text).flatMap((document, index) => {
    const [error] = document.errors;
    if (error) {
      throw new InputError(error.message);
    }
    const value: unknown = document.toJS();
    const compiler = new DefinitionCompiler([`document ${index + 1}`]);
    return value === null ? [] : compiler.parse(definitionSchema, value);
  });
}
