import { ConflictError } from '@backstage/errors';
import type {
  ConnectOptions,
  SecretNeeds,
} from '@tributary/plugin-data-sources-node';
import {
  type Database,
  findIntegration,
  withDefinitionsLocked,
  withSecretsLeased,
  writeSecrets,
} from '../datastore';
import type { Redactor } from './Redactor';
import type { SecretStore } from './SecretStore';

/** Spends and replaces an integration's single-use secrets, such as refresh tokens. */
export function createSecretRotator(options: {
  db: Database;
  store: SecretStore;
  redactor: Redactor;
  integration: string;
  needs: SecretNeeds;
}): ConnectOptions<unknown>['rotateSecret'] {
  const { db, store, redactor, integration, needs } = options;

  function save(name: string, spent: string, next: string): Promise<void> {
    return withDefinitionsLocked(db, async tx => {
      const stored = await findIntegration(tx, integration);
      // One that somebody has entered in the meantime wins.
      if (stored && store.read(stored, needs)[name] === spent) {
        const sealed = store.sealRotated(stored, needs, { name, value: next });
        await writeSecrets(tx, integration, sealed);
      }
    });
  }

  return (name, spend) =>
    withSecretsLeased(db, integration, async () => {
      // Found out afterwards, this would lose the only valid secret.
      store.checkCanSeal();
      const stored = await findIntegration(db, integration);
      const current = stored && store.read(stored, needs)[name];
      if (!current) {
        throw new ConflictError(
          `Integration '${integration}' has been changed, and no longer has the secret ${name}`,
        );
      }
      redactor.add(current);
      const { result, next = current } = await spend(current);
      if (next !== current) {
        redactor.add(next);
        await save(name, current, next);
      }
      return result;
    });
}
