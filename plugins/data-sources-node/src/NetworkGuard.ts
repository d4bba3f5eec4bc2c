import type { LookupFunction } from 'node:net';

/**
 * Keeps an integration away from private addresses that it is not allowed to
 * reach. Each refusal is a `NotAllowedError`.
 *
 * @public
 */
export interface NetworkGuard {
  /**
   * Await this before each connection. It judges an IP address, for which Node
   * calls no `lookup`. A name is judged by what it resolves to now, and passes
   * if it does not resolve, since a proxy may know it.
   */
  check(host: string): Promise<void>;
  /**
   * Give this to the socket as its `lookup`, so that the addresses that are
   * judged are the ones connected to.
   */
  lookup: LookupFunction;
}
