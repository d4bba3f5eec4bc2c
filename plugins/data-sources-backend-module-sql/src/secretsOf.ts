import type { SecretNeeds } from '@tributary/plugin-data-sources-node';
import { isIPv6 } from 'node:net';
import { portOf, type SqlSettings } from './sqlSettings';

export function secretsOf(settings: SqlSettings): SecretNeeds {
  const { dialect, host, instance, encrypt, trustServerCertificate, ca } =
    settings;
  const name = isIPv6(host) ? `[${host}]` : host.toLowerCase();
  // Weaker encryption changes who can get the secret, as another host does.
  const query = new URLSearchParams({
    instance: instance ?? '',
    encrypt: String(encrypt),
    trust: trustServerCertificate ? 'any' : (ca ?? ''),
  });
  const destinations = [`${dialect}://${name}:${portOf(settings)}?${query}`];

  switch (settings.auth.type) {
    case 'password':
    case 'windows':
      return { names: ['password'], destinations };
    case 'entraServicePrincipal':
      return { names: ['clientSecret'], destinations };
    default:
      return { names: [], destinations, usesHostCredentials: true };
  }
}
