import type { SecretNeeds } from '@tributary/plugin-data-sources-node';
import type { HttpSettings } from '../httpSettings';

export function secretsOf({ auth, baseUrl }: HttpSettings): SecretNeeds {
  return {
    names: auth?.type === 'bearer' ? ['token'] : [],
    destinations: [new URL(baseUrl).origin],
  };
}
