import { LimitError, limits } from '../../limits';
import type { Answer } from './messages';
import { isThrottled } from './waits';

/** The waits, in seconds, when the API names none. Each list is under a minute. */
const BACK_OFF = { failure: [0.25, 1, 2], throttle: [1, 2, 4, 8, 16] };
/** An API that says when to come back is believed this often. */
const MOST_ASKED_WAITS = 10;

const PASSING_FAULTS =
  /^(ECONN|EPIPE|ETIMEDOUT|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_(SOCKET|CONNECT_TIMEOUT|RES_CONTENT)|HPE_|ERR_STREAM_PREMATURE)/;

/** Whether an error is of the network, and not of the request or its answer. */
export function isPassingFault(error: unknown): boolean {
  return (
    typeof error === 'object' &&
    error !== null &&
    'code' in error &&
    PASSING_FAULTS.test(String(error.code))
  );
}

/** Decides whether one call is tried again, and after how long. */
export class Retries {
  readonly #counts = { failure: 0, throttle: 0, asked: 0 };

  /** Gives nothing when the call is not to be tried again. */
  afterFault(): number | undefined {
    return this.#backOff('failure');
  }

  afterAnswer(answer: Answer, askedMs: number | undefined): number | undefined {
    const { status } = answer;
    const throttled = isThrottled(answer);
    if (!throttled && status !== 408 && status < 500) {
      return undefined;
    }
    if (!askedMs) {
      return this.#backOff(throttled ? 'throttle' : 'failure');
    }
    if (askedMs > limits.askedWaitHours * 3_600_000) {
      throw new LimitError(
        `The API asks for a wait of more than ${limits.askedWaitHours} hours. Run this again when its quota is back`,
      );
    }
    return this.#counts.asked++ < MOST_ASKED_WAITS ? askedMs : undefined;
  }

  #backOff(kind: keyof typeof BACK_OFF): number | undefined {
    const seconds = BACK_OFF[kind].at(this.#counts[kind]++);
    // Jitter keeps calls that failed together from coming back together.
    return seconds && seconds * (1000 + Math.random() * 500);
  }
}
