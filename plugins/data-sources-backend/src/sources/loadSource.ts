import type { DataSource } from '@tributary/plugin-data-sources-common';
import type { ConnectorRegistry } from '../connectors';
import {
  type Database,
  findIntegration,
  type StoredIntegration,
} from '../datastore';
import { Inputs } from '../pipeline';
import { type CompiledSource, compileSource } from './compileSource';
import { inputNamesOf, integrationNamesOf } from './namesIn';

export async function findIntegrations(
  db: Database,
  names: string[],
): Promise<StoredIntegration[]> {
  const found = await Promise.all(
    [...new Set(names)].map(name => findIntegration(db, name)),
  );
  return found.filter(stored => stored !== undefined);
}

/** Compiles a source against the integrations and the sources that it names. */
export async function loadSource(
  definition: DataSource,
  { db, connectors }: { db: Database; connectors: ConnectorRegistry },
): Promise<{
  compiled: CompiledSource;
  inputs: Inputs;
  integrations: StoredIntegration[];
}> {
  const inputs = await Inputs.pin(db, inputNamesOf(definition));
  const integrations = await findIntegrations(
    db,
    integrationNamesOf(definition),
  );
  return {
    compiled: compileSource(definition, { integrations, connectors, inputs }),
    inputs,
    integrations,
  };
}
