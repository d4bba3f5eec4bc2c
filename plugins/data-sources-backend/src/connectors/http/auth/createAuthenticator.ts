import type { ConnectOptions } from '@tributary/plugin-data-sources-node';
import type { Dispatcher } from 'undici';
import type { HttpSettings } from '../httpSettings';
import type { Authenticator } from './Authenticator';
import { backstageAuthenticator } from './backstageAuthenticator';
import { headerAuthenticator } from './headerAuthenticator';
import { OAuthAuthenticator } from './oauth/OAuthAuthenticator';
import { TokenClient } from './oauth/TokenClient';
import { queryAuthenticator } from './queryAuthenticator';

export function createAuthenticator(
  options: ConnectOptions<HttpSettings>,
  dispatcher: Dispatcher,
): Authenticator {
  const { settings, secrets, addSecret } = options;
  const { auth } = settings;
  switch (auth?.type) {
    case 'bearer':
      addSecret(secrets.token.trim(), { after: 'Bearer ' });
      return headerAuthenticator('authorization', 'Bearer ', secrets.token);
    case 'basic': {
      const pair = Buffer.from(`${auth.username}:${secrets.password}`);
      const encoded = pair.toString('base64');
      addSecret(encoded);
      return headerAuthenticator('authorization', 'Basic ', encoded);
    }
    case 'apiKey': {
      const { name, prefix = '' } = auth;
      const key = secrets.key.trim();
      if (auth.in === 'query') {
        addSecret(key, { after: `${name}=${prefix}` });
        return queryAuthenticator(name, prefix + key);
      }
      addSecret(key, { after: prefix });
      return headerAuthenticator(name, prefix, key);
    }
    case 'oauth2':
      return new OAuthAuthenticator(new TokenClient(auth, options, dispatcher));
    case 'backstage':
      return backstageAuthenticator(auth.credentialsUrl, options);
    default:
      return { sign: async call => call };
  }
}
