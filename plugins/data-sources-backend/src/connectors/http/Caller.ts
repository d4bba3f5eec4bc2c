import { toError } from '@backstage/errors';
import type { Budget, CallContext } from '@tributary/plugin-data-sources-node';
import { setTimeout as sleep } from 'node:timers/promises';
import { limits, RunawayError } from '../../limits';
import type { Authenticator } from './auth/Authenticator';
import { type Answer, type Call, describeCall } from './messages';
import { isPassingFault, Retries } from './Retries';
import { askedWaitMs, isThrottled } from './waits';
import type { Wire } from './Wire';

/** Makes one call within the integration's budget, and again after a passing fault. */
export class Caller {
  constructor(
    private readonly wire: Wire,
    private readonly authenticator: Authenticator,
    private readonly budget: Budget,
  ) {}

  /** Signs only a call that `isOwn`: one to the integration's origin. */
  async send(
    call: Call,
    context: CallContext,
    { kind, isOwn }: { kind: object; isOwn: boolean },
  ): Promise<Answer> {
    const { signal, observer } = context;
    const retries = new Retries();
    let hasRenewed = false;
    for (;;) {
      const release = await this.budget.acquire({
        signal,
        onWait: observer.onWait,
      });
      let waitMs: number | undefined;
      try {
        // Signed only now, so that a token cannot expire in the queue.
        const signed = isOwn
          ? await this.authenticator.sign(call, context)
          : call;
        const answer = await this.wire.exchange(call, signed, context);
        const askedMs = askedWaitMs(answer);
        if (askedMs && askedMs <= limits.askedWaitHours * 3_600_000) {
          this.budget.pauseUntil(new Date(Date.now() + askedMs));
        }
        release({
          kind,
          overloaded: isThrottled(answer) || answer.status === 503,
        });

        if (
          answer.status === 401 &&
          !hasRenewed &&
          this.authenticator.invalidate?.(signed)
        ) {
          hasRenewed = true;
          continue;
        }
        waitMs = retries.afterAnswer(answer, askedMs);
        if (waitMs === undefined) {
          return answer;
        }
        if (askedMs) {
          observer.onWait(new Date(Date.now() + askedMs));
        }
      } catch (error) {
        const isPassing = !signal.aborted && isPassingFault(error);
        release(isPassing ? { kind, overloaded: true } : undefined);
        signal.throwIfAborted();
        if (error instanceof RunawayError) {
          throw error;
        }
        waitMs = isPassing ? retries.afterFault() : undefined;
        if (waitMs === undefined) {
          throw new Error(
            `${describeCall(call)} failed: ${toError(error).message}`,
          );
        }
      }
      await sleep(waitMs, undefined, { signal });
    }
  }
}
