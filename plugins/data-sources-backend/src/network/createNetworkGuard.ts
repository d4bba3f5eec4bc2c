import { NotAllowedError } from '@backstage/errors';
import type { NetworkGuard } from '@tributary/plugin-data-sources-node';
import type { LookupAddress, LookupOptions } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { type AddressPolicy, bareHost } from './AddressPolicy';

export function createNetworkGuard(policy: AddressPolicy): NetworkGuard {
  /** The host's allowed addresses. `localhost` often has one of each kind. */
  async function resolve(
    host: string,
    options?: LookupOptions,
  ): Promise<LookupAddress[]> {
    const found = await lookup(host, { ...options, all: true });
    const allowed = found.filter(({ address }) => policy.allows(host, address));
    if (allowed.length === 0) {
      throw new NotAllowedError(
        `${host} is on a private network. To reach it, add its name or its address range to dataSources.network.allow`,
      );
    }
    return allowed;
  }

  return {
    async check(host) {
      try {
        await resolve(host.startsWith('[') ? bareHost(host) : host);
      } catch (error) {
        if (error instanceof NotAllowedError) {
          throw error;
        }
      }
    },
    lookup(host, options, callback) {
      resolve(host, options).then(
        all =>
          options.all
            ? callback(null, all)
            : callback(null, all[0].address, all[0].family),
        error => callback(error, []),
      );
    },
  };
}
