import { InputError } from '@backstage/errors';
import {
  createPrivateKey,
  type KeyObject,
  randomUUID,
  sign,
} from 'node:crypto';

const LIFETIME_SECONDS = 180;

/** By the key's curve or, where it has none, its type. */
const ALGORITHMS: Record<string, [string, string | null] | undefined> = {
  rsa: ['RS256', 'sha256'],
  prime256v1: ['ES256', 'sha256'],
  secp384r1: ['ES384', 'sha384'],
  secp521r1: ['ES512', 'sha512'],
  ed25519: ['EdDSA', null],
};

function refuseKey(): never {
  throw new InputError(
    'The secret privateKey must be an RSA, P-256, P-384, P-521 or Ed25519 private key, in PEM and without a passphrase',
  );
}

function parseKey(pem: string): KeyObject {
  try {
    return createPrivateKey(pem);
  } catch {
    return refuseKey();
  }
}

function encode(part: object): string {
  return Buffer.from(JSON.stringify(part)).toString('base64url');
}

/** Makes a short-lived assertion, as RFC 7523 describes. */
export function signJwt(
  claims: Record<string, string | undefined>,
  { pem, keyId }: { pem: string; keyId?: string },
): string {
  const key = parseKey(pem);
  const kind = key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType;
  const [alg, digest] = ALGORITHMS[kind ?? ''] ?? refuseKey();
  const iat = Math.floor(Date.now() / 1000);
  const content = [
    encode({ alg, typ: 'JWT', kid: keyId }),
    encode({ ...claims, jti: randomUUID(), iat, exp: iat + LIFETIME_SECONDS }),
  ].join('.');
  const signature = sign(digest, Buffer.from(content), {
    key,
    dsaEncoding: 'ieee-p1363',
  });
  return `${content}.${signature.toString('base64url')}`;
}
