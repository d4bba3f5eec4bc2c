/**
 * Notices when the catalog has fewer of our entities than it should: it was
 * emptied, or a file has taken one over. A gap that reconciling did not close,
 * such as that of an entity which the catalog refuses, is not acted on again.
 */
export class GapWatch {
  #last = 0;
  #accepted = 0;

  /** A gap must stand still first, since the catalog takes a while to show a delta. */
  callsForReconciling(gap: number): boolean {
    const isSteady = gap === this.#last;
    this.#last = gap;
    if (!isSteady) {
      return false;
    }
    const isNew = gap > this.#accepted;
    this.#accepted = Math.max(0, gap);
    return isNew;
  }
}
