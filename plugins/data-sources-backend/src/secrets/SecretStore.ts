import { InputError } from '@backstage/errors';
import type { SecretNeeds } from '@tributary/plugin-data-sources-node';
import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Settings } from '../settings';
import type { StoredDefinition } from '../datastore';
import { Cipher } from './Cipher';

export type Secrets = Record<string, string>;

const sealedSchema = z.object({
  destinations: z.array(z.string()),
  values: z.record(z.string(), z.string()),
  /** Successors of single-use secrets, by the hash of the one that was given. */
  rotated: z.record(z.string(), z.string()).default({}),
});

type Sealed = z.infer<typeof sealedSchema>;

function namesOf({ names, optionalNames = [] }: SecretNeeds): string[] {
  return [...names, ...optionalNames];
}

function only(needs: SecretNeeds, secrets: Secrets): Secrets {
  return Object.fromEntries(
    Object.entries(secrets).filter(([name]) => namesOf(needs).includes(name)),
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
    const { rotated } = this.#readStored(integration, needs);
    return Object.fromEntries(
      Object.entries(this.#readGiven(integration, needs)).map(
        ([name, value]) => [name, rotated[hash('sha256', value)] ?? value],
      ),
    );
  }

  /** Encrypts `entered`, along with what the integration may keep. */
  seal(options: {
    name: string;
    needs: SecretNeeds;
    previous?: StoredDefinition;
    entered?: Secrets;
  }): string | undefined {
    const { name, needs, previous, entered = {} } = options;
    const unknown = Object.keys(entered).find(k => !namesOf(needs).includes(k));
    if (unknown !== undefined) {
      throw new InputError(
        `secrets: '${unknown}' is not used by these settings, which call for ${namesOf(needs).join(', ') || 'no secrets'}`,
      );
    }
    const kept = this.#readStored(previous, needs);
    const values = { ...only(needs, kept.values), ...entered };
    const rotated = namesOf(needs).length > 0 ? kept.rotated : {};
    if (Object.keys({ ...values, ...rotated }).length > 0) {
      return this.#close(name, { ...kept, values, rotated });
    }
    // What a missing key locks is not thrown away: the key may come back.
    return previous && !this.#open(previous) ? previous.secrets : undefined;
  }

  /** Encrypts the integration's secrets with the successor of one of them. */
  sealRotated(
    integration: StoredDefinition,
    needs: SecretNeeds,
    { name, value }: { name: string; value: string },
  ): string {
    const sealed = this.#readStored(integration, needs);
    const given = this.#readGiven(integration, needs)[name];
    sealed.rotated[hash('sha256', given)] = value;
    return this.#close(integration.definition.metadata.name, sealed);
  }

  /** Encrypts with the first key what another key has encrypted. */
  reseal(integration: StoredDefinition): string | undefined {
    const { definition, secrets = '' } = integration;
    const sealed =
      !this.#cipher.usesFirstKey(secrets) && this.#open(integration);
    return sealed ? this.#close(definition.metadata.name, sealed) : undefined;
  }

  checkCanSeal(): void {
    this.#cipher.checkCanEncrypt();
  }

  #close(name: string, sealed: Sealed): string {
    return this.#cipher.encrypt(JSON.stringify(sealed), name);
  }

  #open({ definition, secrets }: StoredDefinition): Sealed | undefined {
    const text =
      secrets && this.#cipher.decrypt(secrets, definition.metadata.name);
    return text ? sealedSchema.parse(JSON.parse(text)) : undefined;
  }

  #readGiven(integration: StoredDefinition, needs: SecretNeeds): Secrets {
    return only(needs, {
      ...this.#readConfigured(integration, needs),
      ...this.#readStored(integration, needs).values,
    });
  }

  #readStored(
    integration: StoredDefinition | undefined,
    { destinations }: SecretNeeds,
  ): Sealed {
    const sealed = integration && this.#open(integration);
    // Even one place fewer is a change: a password for a token URL is not for the API.
    return sealed && isDeepStrictEqual(sealed.destinations, destinations)
      ? sealed
      : { destinations, values: {}, rotated: {} };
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
