import { toError } from '@backstage/errors';

const CURES: Array<[RegExp, string]> = [
  [
    /does not support (SSL|secure)/i,
    'Turn on TLS on the server, or set encrypt: false',
  ],
  [
    /self.signed|unable to (verify|get local issuer)/i,
    "Put the server's certificate, or its issuer's, in ca",
  ],
  [/does not match certificate/i, 'Set host to a name on the certificate'],
  [/ECONNREFUSED|ENOTFOUND/, 'Check host and port'],
];

/** Adds the cure to a failure to connect. */
export function explain(thrown: unknown): Error {
  const error = toError(thrown);
  // A name with several addresses fails with a code, but no message.
  const message = error.message || String(error.code);
  const cure = CURES.find(([pattern]) => pattern.test(message))?.[1];
  return cure ? new Error(`${message}. ${cure}`) : error;
}
