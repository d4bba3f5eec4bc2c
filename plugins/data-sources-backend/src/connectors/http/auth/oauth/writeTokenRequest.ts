import type { ConnectOptions } from '@tributary/plugin-data-sources-node';
import type { OAuthSettings } from './oauthSettings';
import { signJwt } from './signJwt';

type Fields = Record<string, string | undefined>;

interface TokenRequestOptions extends Pick<
  ConnectOptions<unknown>,
  'secrets' | 'addSecret'
> {
  auth: OAuthSettings;
  tokenUrl: string;
}

function assertionOf(options: TokenRequestOptions, claims: Fields): string {
  const { auth, secrets, addSecret } = options;
  const jwt = signJwt(
    { iss: auth.clientId, ...claims },
    { pem: secrets.privateKey, keyId: auth.keyId },
  );
  addSecret(jwt);
  return jwt;
}

function grantFields(options: TokenRequestOptions): Fields {
  const { auth, secrets, tokenUrl } = options;
  const { audience, username } = auth;
  const scope = auth.scopes?.join(' ') || undefined;
  switch (auth.grant) {
    case 'password': {
      const { password } = secrets;
      return { grant_type: 'password', username, password, scope, audience };
    }
    case 'refreshToken': {
      const fields = { refresh_token: secrets.refreshToken, scope, audience };
      return { grant_type: 'refresh_token', ...fields };
    }
    case 'jwtBearer': {
      const sub = username ?? auth.clientId;
      const aud = audience ?? tokenUrl;
      return {
        grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
        // Some servers read the scopes only from the assertion.
        assertion: assertionOf(options, { sub, aud, scope }),
        scope,
      };
    }
    default:
      return { grant_type: 'client_credentials', scope, audience };
  }
}

function clientProof(options: TokenRequestOptions): {
  fields?: Fields;
  headers?: Record<string, string>;
} {
  const { auth, secrets, addSecret, tokenUrl } = options;
  const { clientId } = auth;
  const secret = secrets.clientSecret?.trim();
  switch (auth.clientAuth ?? (secret ? 'basic' : 'none')) {
    case 'basic': {
      const pair = btoa([clientId, secret].map(encodeURIComponent).join(':'));
      addSecret(pair);
      return { headers: { authorization: `Basic ${pair}` } };
    }
    case 'body':
      return { fields: { client_id: clientId, client_secret: secret } };
    case 'privateKeyJwt': {
      const claims = { sub: clientId, aud: tokenUrl };
      return {
        fields: {
          client_id: clientId,
          client_assertion_type:
            'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
          client_assertion: assertionOf(options, claims),
        },
      };
    }
    default:
      return { fields: { client_id: clientId } };
  }
}

/** The headers and form of a request for an access token. */
export function writeTokenRequest(options: TokenRequestOptions): {
  headers: Record<string, string>;
  body: string;
} {
  const { fields, headers } = clientProof(options);
  const given = Object.entries({ ...grantFields(options), ...fields }).filter(
    (field): field is [string, string] => field[1] !== undefined,
  );
  return {
    headers: {
      'content-type': 'application/x-www-form-urlencoded',
      ...headers,
    },
    body: new URLSearchParams(given).toString(),
  };
}
