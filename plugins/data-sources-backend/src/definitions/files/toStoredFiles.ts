import { toError } from '@backstage/errors';
import {
  type Definition,
  definitionSchema,
  describeRef,
  refOf,
} from '@tributary/plugin-data-sources-common';
import type { ConnectorRegistry } from '../../connectors';
import type { StoredFile } from '../../datastore';
import { parseDefinitions } from '../parseDefinitions';
import type { FileReading, LocationReading } from './readLocation';

type ParsedFile = Pick<StoredFile, 'origin' | 'readError'> & {
  definitions?: Definition[];
};

export type ParsedLocation = Omit<LocationReading, 'files'> & {
  files: ParsedFile[];
};

async function parseFile(
  { origin, text = '', error }: FileReading,
  connectors: ConnectorRegistry,
): Promise<ParsedFile> {
  if (error !== undefined) {
    return { origin, readError: error };
  }
  let subject = '';
  try {
    const definitions = await parseDefinitions(text, definitionSchema);
    for (const definition of definitions) {
      // Checked this early so that a secret in the wrong place is never stored.
      if (definition.kind === 'Integration') {
        subject = `${describeRef(refOf(definition))}: `;
        connectors.resolve(definition);
      }
    }
    return { origin, definitions };
  } catch (thrown) {
    return { origin, readError: subject + toError(thrown).message };
  }
}

export async function parseLocation(
  reading: LocationReading,
  connectors: ConnectorRegistry,
): Promise<ParsedLocation> {
  const files = [];
  for (const file of reading.files) {
    files.push(await parseFile(file, connectors));
  }
  return { ...reading, files };
}

/** A location's files after a reading. What could not be read stays as it was. */
export function toStoredFiles(
  { location, files, error }: ParsedLocation,
  before: StoredFile[],
): StoredFile[] {
  const known = before.filter(file => file.location === location);
  if (error !== undefined) {
    const kept =
      known.length > 0
        ? known
        : [{ location, origin: location, definitions: [] }];
    return kept.map(file => ({ ...file, readError: error }));
  }
  return files.map(({ origin, definitions, readError }) => ({
    location,
    origin,
    readError,
    definitions:
      definitions ??
      known.find(file => file.origin === origin)?.definitions ??
      [],
  }));
}
