import type { ConnectOptions } from '@tributary/plugin-data-sources-node';
import { Agent, type Dispatcher } from 'undici';
import type { HttpSettings } from './httpSettings';

/** Makes the sockets of one integration. */
export function createDispatcher(
  _options: ConnectOptions<HttpSettings>,
): Dispatcher {
  return new Agent();
}
