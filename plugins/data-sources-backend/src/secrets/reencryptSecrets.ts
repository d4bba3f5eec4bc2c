import {
  type Database,
  listDefinitions,
  withDefinitionsLocked,
  writeSecrets,
} from '../datastore';
import type { SecretStore } from './SecretStore';

/** Moves every secret to the first key, so that the others can be retired. */
export function reencryptSecrets(
  db: Database,
  store: SecretStore,
): Promise<void> {
  return withDefinitionsLocked(db, async tx => {
    for (const stored of await listDefinitions(tx, { kind: 'Integration' })) {
      const sealed = store.reseal(stored);
      if (sealed) {
        await writeSecrets(tx, stored.definition.metadata.name, sealed);
      }
    }
  });
}
