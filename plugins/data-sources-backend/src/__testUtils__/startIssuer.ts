import { generateKeyPairSync, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

export const CLIENT_SECRET = 'p@ss w+rd/%:1';
const JWT_BEARER = 'urn:ietf:params:oauth:grant-type:jwt-bearer';

/** A real OpenID Connect provider on loopback. It rotates refresh tokens. */
export async function startIssuer() {
  const { default: Provider, errors } = await import('oidc-provider' as string);
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as any).port}`;
  const keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const grants = ['refresh_token', 'password', JWT_BEARER];
  const client = (id, method, more = {}) => ({
    client_id: id,
    token_endpoint_auth_method: method,
    grant_types: ['client_credentials', ...grants],
    response_types: [],
    ...more,
  });
  const secret = { client_secret: CLIENT_SECRET };
  const jwks = { keys: [keys.publicKey.export({ format: 'jwk' })] };
  // It warns that its store and keys are only fit for development.
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  // Under Jest a real clone is of another realm, and so no plain object to it.
  const clone = jest
    .spyOn(globalThis, 'structuredClone')
    .mockImplementation(value => JSON.parse(JSON.stringify(value)));
  const provider = new Provider(url, {
    clients: [
      client('basic', 'client_secret_basic', secret),
      client('body', 'client_secret_post', secret),
      client('brief', 'client_secret_basic', secret),
      client('signer', 'private_key_jwt', { jwks }),
      client('public', 'none', { grant_types: grants }),
    ],
    scopes: ['openid', 'offline_access', 'read', 'write'],
    features: {
      clientCredentials: { enabled: true },
      devInteractions: { enabled: false },
    },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({}) }),
    rotateRefreshToken: true,
    ttl: {
      ClientCredentials: (_, token) => (token.clientId === 'brief' ? 4 : 600),
      AccessToken: 600,
      RefreshToken: 600,
      Grant: 600,
    },
  });

  warn.mockRestore();
  clone.mockRestore();

  // The provider leaves these two grants to its host, and checks only the client.
  const addGrant = (type, parameters, accepts) =>
    provider.registerGrantType(
      type,
      async context => {
        if (!accepts(context.oidc.params)) {
          throw new errors.InvalidGrant();
        }
        const token = new provider.AccessToken({ client: context.oidc.client });
        context.body = { access_token: await token.save() };
      },
      parameters,
    );
  addGrant(
    'password',
    ['username', 'password'],
    ({ username, password }) => username === 'ann' && password === 'sesame',
  );
  addGrant(JWT_BEARER, ['assertion'], ({ assertion }) => {
    const [header, claims, signature] = assertion.split('.');
    const { sub, aud } = JSON.parse(Buffer.from(claims, 'base64').toString());
    return (
      sub === 'ann' &&
      aud === `${url}/token` &&
      verify(
        'sha256',
        Buffer.from(`${header}.${claims}`),
        { key: keys.publicKey, dsaEncoding: 'ieee-p1363' },
        Buffer.from(signature, 'base64'),
      )
    );
  });

  const issued: Array<Record<string, string>> = [];
  provider.on('grant.success', ({ oidc, body }) =>
    issued.push({ ...oidc.body, ...body }),
  );
  server.on('request', provider.callback());

  return {
    url,
    /** The request and the answer for each token. */
    issued,
    privateKey: keys.privateKey.export({ type: 'pkcs8', format: 'pem' }),
    findToken: async (authorization = '') => {
      const token = authorization.replace('Bearer ', '');
      return (
        (await provider.ClientCredentials.find(token)) ??
        provider.AccessToken.find(token)
      );
    },
    /** What a user's consent would give. */
    async refreshToken() {
      const owner = { accountId: 'ann', clientId: 'basic' };
      const grant = new provider.Grant(owner);
      grant.addOIDCScope('offline_access');
      const grantId = await grant.save();
      const scope = 'offline_access';
      return new provider.RefreshToken({ ...owner, grantId, scope }).save();
    },
    close: () => server.close().closeAllConnections(),
  };
}
