import type { CallContext } from '@tributary/plugin-data-sources-node';
import type { Call } from '../messages';

/** One way of proving who we are. It only sees calls to its own system. */
export interface Authenticator {
  /** Gives a copy of the call that carries credentials. */
  sign(call: Call, context: CallContext): Promise<Call>;
  /** After a 401: whether signing this call again may give other credentials. */
  invalidate?(signed: Call): boolean;
}
