import type { Session } from './dialects/Dialect';

const IDLE_MS = 2000;

/**
 * Keeps sessions between the calls of a chained step. It never makes a caller
 * wait, since a step holds its session while later steps need theirs.
 */
export class SessionPool {
  readonly #idle = new Map<Session, NodeJS.Timeout>();
  #isClosed = false;

  take(): Session | undefined {
    for (const [session, timer] of this.#idle) {
      clearTimeout(timer);
      this.#idle.delete(session);
      if (session.isOpen()) {
        return session;
      }
    }
    return undefined;
  }

  give(session: Session): void {
    const drop = (): void => {
      this.#idle.delete(session);
      session.close();
    };
    if (this.#isClosed) {
      drop();
    } else {
      this.#idle.set(session, setTimeout(drop, IDLE_MS).unref());
    }
  }

  close(): void {
    this.#isClosed = true;
    for (let session = this.take(); session; session = this.take()) {
      session.close();
    }
  }
}
