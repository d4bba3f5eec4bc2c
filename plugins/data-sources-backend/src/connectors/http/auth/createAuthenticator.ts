import type { ConnectOptions } from '@tributary/plugin-data-sources-node';
import type { Dispatcher } from 'undici';
import type { HttpSettings } from '../httpSettings';
import type { Authenticator } from './Authenticator';

export function createAuthenticator(
  { secrets }: ConnectOptions<HttpSettings>,
  _dispatcher: Dispatcher,
): Authenticator {
  const headers: Record<string, string> = secrets.token
    ? { authorization: `Bearer ${secrets.token}` }
    : {};
  return {
    sign: async call => ({ ...call, headers: { ...call.headers, ...headers } }),
  };
}
