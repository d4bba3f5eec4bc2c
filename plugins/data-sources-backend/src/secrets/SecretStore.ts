import { InputError } from '@backstage/errors';
import type { SecretNeeds } from '@tributary/plugin-data-sources-node';
import { z } from 'zod';
import type { Settings } from '../settings';
import type { StoredDefinition } from '../datastore';
import { Cipher } from './Cipher';

export type Secrets = Record<string, string>;

const sealedSchema = z.object({
  destinations: z.array(z.string()),
  values: z.record(z.string(), z.string()),
});

function only(names: string[], secrets: Secrets): Secrets {
  return Object.fromEntries(
    Object.entries(secrets).filter(([name]) => names.includes(name)),
  );
}

/**
 * Finds an integration's secrets. Each is bound to the places it was given for,
 * so no edit of a definition can send it elsewhere.
 */
export class SecretStore {
  readonly #cipher: Cipher;
  readonly #configured: Settings['secrets'];

  constructor(settings: Pick<Settings, 'encryptionKeys' | 'secrets'>) {
    this.#cipher = new Cipher(settings.encryptionKeys);
    this.#configured = settings.secrets;
  }

  /** Those of the needed secrets that the integration has. */
  read(integration: StoredDefinition, needs: SecretNeeds): Secrets {
    return only(needs.names, {
      ...this.#readConfigured(integration, needs),
      ...this.#readStored(integration, needs),
    });
  }

  /** Encrypts `entered`, along with what the integration may keep. */
  seal(options: {
    name: string;
    needs: SecretNeeds;
    previous?: StoredDefinition;
    entered?: Secrets;
  }): string | undefined {
    const { name, needs, previous, entered = {} } = options;
    const unknown = Object.keys(entered).find(k => !needs.names.includes(k));
    if (unknown !== undefined) {
      throw new InputError(
        `secrets: '${unknown}' is not used by these settings, which call for ${needs.names.join(', ') || 'no secrets'}`,
      );
    }
    const values = {
      ...(previous && only(needs.names, this.#readStored(previous, needs))),
      ...entered,
    };
    if (Object.keys(values).length > 0) {
      const { destinations } = needs;
      return this.#cipher.encrypt(
        JSON.stringify({ destinations, values }),
        name,
      );
    }
    // What a missing key locks is not thrown away: the key may come back.
    return previous && !this.#open(previous) ? previous.secrets : undefined;
  }

  #open({
    definition,
    secrets,
  }: StoredDefinition): z.infer<typeof sealedSchema> | undefined {
    const text =
      secrets && this.#cipher.decrypt(secrets, definition.metadata.name);
    return text ? sealedSchema.parse(JSON.parse(text)) : undefined;
  }

  #readStored(integration: StoredDefinition, needs: SecretNeeds): Secrets {
    const sealed = this.#open(integration);
    return sealed &&
      needs.destinations.every(url => sealed.destinations.includes(url))
      ? sealed.values
      : {};
  }

  #readConfigured(
    { definition, status }: StoredDefinition,
    needs: SecretNeeds,
  ): Secrets {
    const entry = this.#configured.get(definition.metadata.name);
    const isAllowed = ({ host, hostname }: URL): boolean =>
      Boolean(entry?.hosts.some(allowed => [host, hostname].includes(allowed)));
    return entry &&
      status.origin &&
      needs.destinations.every(url => isAllowed(new URL(url)))
      ? entry.values
      : {};
  }
}
