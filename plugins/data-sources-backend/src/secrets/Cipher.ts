import { InputError } from '@backstage/errors';
import {
  createCipheriv,
  createDecipheriv,
  hash,
  randomBytes,
} from 'node:crypto';

const ALGORITHM = 'aes-256-gcm';
const OPTIONS = { authTagLength: 16 };

/** Encrypts with the first of its keys, and decrypts with any of them. */
export class Cipher {
  readonly #keys: Array<{ id: string; bytes: Buffer }>;

  constructor(base64Keys: string[]) {
    this.#keys = base64Keys.map((text, index) => {
      const bytes = Buffer.from(text, 'base64');
      if (bytes.length !== 32) {
        throw new Error(
          `dataSources.encryptionKeys[${index}] must be 32 bytes in base64. Make one with \`openssl rand -base64 32\``,
        );
      }
      return { id: hash('sha256', bytes).slice(0, 8), bytes };
    });
  }

  /** @throws InputError when there is no key */
  checkCanEncrypt(): void {
    if (this.#keys.length === 0) {
      throw new InputError(
        'Secrets cannot be stored without a key. Make one with `openssl rand -base64 32` and set it in dataSources.encryptionKeys',
      );
    }
  }

  usesFirstKey(encrypted: string): boolean {
    return encrypted.split('.')[0] === this.#keys[0]?.id;
  }

  /** The result decrypts only with the same `owner`, so it cannot be moved. */
  encrypt(text: string, owner: string): string {
    this.checkCanEncrypt();
    const [key] = this.#keys;
    const iv = randomBytes(12);
    const cipher = createCipheriv(ALGORITHM, key.bytes, iv, OPTIONS);
    cipher.setAAD(Buffer.from(owner));
    const data = Buffer.concat([cipher.update(text), cipher.final()]);
    const parts = [iv, cipher.getAuthTag(), data];
    return [key.id, ...parts.map(part => part.toString('base64'))].join('.');
  }

  /** Gives nothing when the key that it needs is not configured. */
  decrypt(encrypted: string, owner: string): string | undefined {
    const [keyId, ...parts] = encrypted.split('.');
    const key = this.#keys.find(({ id }) => id === keyId);
    if (!key) {
      return undefined;
    }
    const [iv, tag, data] = parts.map(part => Buffer.from(part, 'base64'));
    const decipher = createDecipheriv(ALGORITHM, key.bytes, iv, OPTIONS);
    decipher.setAAD(Buffer.from(owner)).setAuthTag(tag);
    return Buffer.concat([decipher.update(data), decipher.final()]).toString();
  }
}
