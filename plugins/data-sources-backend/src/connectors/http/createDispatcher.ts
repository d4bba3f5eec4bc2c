import { InputError, toError } from '@backstage/errors';
import type {
  ConnectOptions,
  NetworkGuard,
} from '@tributary/plugin-data-sources-node';
import { isIP } from 'node:net';
import {
  createSecureContext,
  getCACertificates,
  type SecureContext,
} from 'node:tls';
import {
  Agent,
  buildConnector,
  type Dispatcher,
  EnvHttpProxyAgent,
  Pool,
} from 'undici';
import { secretsOf } from './auth/secretsOf';
import type { HttpSettings } from './httpSettings';
import { readProxySettings } from './readProxySettings';

function secureContextOf(
  { ca, clientCertificate }: NonNullable<HttpSettings['tls']>,
  clientKey?: string,
): SecureContext {
  try {
    return createSecureContext({
      // Added to the host's, since a token may come from a public server.
      ca: ca && [...getCACertificates(), ca],
      cert: clientCertificate,
      key: clientKey,
    });
  } catch (error) {
    throw new InputError(
      `The secret clientKey must be the key of tls.clientCertificate, in PEM and without a passphrase: ${toError(error).message}`,
    );
  }
}

/** Reaches one origin, directly or through the host's proxy. */
function createRoute(
  network: NetworkGuard,
  secureContext?: SecureContext,
): Dispatcher {
  const direct = buildConnector({ secureContext, lookup: network.lookup });
  return new EnvHttpProxyAgent({
    ...readProxySettings(process.env),
    requestTls: { secureContext },
    factory(origin, options: Pool.Options) {
      const tunnel =
        typeof options.connect === 'function' ? options.connect : undefined;
      const connect: buildConnector.connector = (target, callback) => {
        // A name that we resolve ourselves is judged in its lookup.
        const checked =
          tunnel || isIP(target.hostname)
            ? network.check(target.hostname)
            : Promise.resolve();
        checked
          .then(() => (tunnel ?? direct)(target, callback))
          .catch(error => callback(error, null));
      };
      return new Pool(origin, { ...options, connect });
    },
  });
}

/** Makes the sockets of one integration, all behind the network guard. */
export function createDispatcher({
  settings,
  secrets,
  network,
}: ConnectOptions<HttpSettings>): Dispatcher {
  const { tls } = settings;
  const own = tls && secureContextOf(tls, secrets.clientKey);
  // A client certificate is a credential, so it follows no redirect elsewhere.
  const foreign = tls && secureContextOf({ ca: tls.ca });
  const ownOrigins = secretsOf(settings).destinations.map(
    url => new URL(url).origin,
  );
  return new Agent({
    factory: origin =>
      createRoute(
        network,
        ownOrigins.includes(new URL(origin).origin) ? own : foreign,
      ),
  });
}
