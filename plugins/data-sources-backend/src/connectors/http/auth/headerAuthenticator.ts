import type { Call } from '../messages';
import type { Authenticator } from './Authenticator';

export function withHeader(call: Call, name: string, value: string): Call {
  return { ...call, headers: { ...call.headers, [name.toLowerCase()]: value } };
}

export function headerAuthenticator(
  name: string,
  prefix: string,
  secret: string,
): Authenticator {
  // A secret that was pasted, or read from a file, often ends in a line break.
  const value = prefix + secret.trim();
  return { sign: async call => withHeader(call, name, value) };
}
