/** An origin and those above it, from the root down. */
export function lineOf(origin: string): string[] {
  const segments = origin.split('/');
  return segments.map((_, index) => segments.slice(0, index + 1).join('/'));
}

/**
 * Places in a source's tree of calls. An origin is a path: the root stands for
 * the source's steps, and each segment for an item that a call was made for.
 */
export class OriginSet {
  readonly #members = new Set<string>();
  readonly #ancestors = new Set<string>();

  constructor(private readonly root: string) {}

  add(origin: string): void {
    this.#members.add(origin);
    lineOf(origin).forEach(ancestor => this.#ancestors.add(ancestor));
  }

  /** Whether something with this origin may have come through a member. */
  touches(origin: string): boolean {
    if (this.#members.size === 0) {
      return false;
    }
    const line = lineOf(origin);
    return (
      // It was stored under other steps, so nothing is known about it.
      line[0] !== this.root ||
      this.#ancestors.has(origin) ||
      line.some(ancestor => this.#members.has(ancestor))
    );
  }
}

export function commonOrigin(first: string, second: string): string {
  const line = lineOf(second);
  return lineOf(first).findLast(origin => line.includes(origin)) ?? '';
}
