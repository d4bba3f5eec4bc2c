import type { SecretNeeds } from '@tributary/plugin-data-sources-node';
import type { HttpSettings } from '../httpSettings';
import { discoveryUrlOf } from './oauth/discoverTokenUrl';
import type { OAuthSettings } from './oauth/oauthSettings';

const BY_TYPE = {
  none: [],
  bearer: ['token'],
  basic: ['password'],
  apiKey: ['key'],
  backstage: [],
};

const BY_GRANT = {
  clientCredentials: [],
  password: ['password'],
  refreshToken: ['refreshToken'],
  jwtBearer: ['privateKey'],
};

const BY_CLIENT_AUTH = {
  basic: ['clientSecret'],
  body: ['clientSecret'],
  privateKeyJwt: ['privateKey'],
  none: [],
};

function oauthNeeds(auth: OAuthSettings): SecretNeeds {
  // With a grant of its own, a client may well be a public one.
  const mayBePublic = !auth.clientAuth && auth.grant !== 'clientCredentials';
  const client = mayBePublic ? [] : BY_CLIENT_AUTH[auth.clientAuth ?? 'basic'];
  return {
    names: [...new Set([...client, ...BY_GRANT[auth.grant]])],
    optionalNames: mayBePublic ? ['clientSecret'] : [],
    // With its path, which often names a tenant.
    destinations: [new URL(auth.tokenUrl ?? discoveryUrlOf(auth)).href],
  };
}

export function secretsOf(settings: HttpSettings): SecretNeeds {
  const { auth = { type: 'none' }, baseUrl, tls } = settings;
  const needs: SecretNeeds =
    auth.type === 'oauth2'
      ? oauthNeeds(auth)
      : { names: BY_TYPE[auth.type], destinations: [] };
  return {
    ...needs,
    names: [...needs.names, ...(tls?.clientCertificate ? ['clientKey'] : [])],
    destinations: [new URL(baseUrl).origin, ...needs.destinations],
    usesHostCredentials: auth.type === 'backstage',
  };
}
