/**
 * The request budget of one integration, which all replicas share.
 *
 * @public
 */
export interface Budget {
  /**
   * Waits until a request may start, and gives the function that ends it.
   * `onWait` hears of waits that the system or the rate limit impose.
   */
  acquire(options: {
    signal: AbortSignal;
    onWait(until: Date): void;
  }): Promise<(outcome?: RequestOutcome) => void>;
  /** Lets no request start before a time that the system has named. */
  pauseUntil(time: Date): void;
}

/**
 * How a request went, from which the budget finds its concurrency.
 *
 * @public
 */
export interface RequestOutcome {
  /** The system refused it for load, or did not answer. */
  overloaded: boolean;
  /** Requests of one kind are expected to take about equally long. */
  kind: object;
}

/** @public */
export interface BudgetLimits {
  concurrency: number;
  rate?: { requests: number; perMs: number };
}

/**
 * What the connections of one integration share through the database.
 *
 * @public
 */
export interface SharedState {
  createBudget(limits: BudgetLimits): Budget;
}
