import type { DataObject } from '@tributary/plugin-data-sources-common';
import { entityRefOf, type Fingerprint } from '../datastore';
import { shorten } from '../expressions';
import { hashOf, type JobContext, type Output } from '../pipeline';
import type { CompiledNode } from './compileWorkflow';
import {
  decodeOrigins,
  encodeOrigins,
  type FlowItem,
  originsOf,
  splitOrigin,
} from './origins';

/** Knows which objects a workflow's run has read, which failed, and who made what. */
export class Ledger {
  readonly #read = new Set<string>();
  readonly #failed = new Set<string>();
  readonly #made = new Map<string, { own: string[]; firstHash: string }>();

  constructor(
    private readonly nodes: CompiledNode[],
    private readonly context: JobContext,
    private readonly onProblem?: (
      node: number,
      own: string[],
      message: string,
    ) => void,
  ) {}

  addRead(origin: string): void {
    this.#read.add(origin);
  }

  /** An item that does not fit is a problem, and keeps its last good entity. */
  reject(node: number, own: string[], message: string): void {
    own.forEach(origin => this.#failed.add(origin));
    this.report(node, own, message);
  }

  report(node: number, own: string[], message: string): void {
    this.context.progress.addProblem(node, `${shorten(own[0])}: ${message}`);
    this.onProblem?.(node, own, message);
  }

  /** Decides whether an item's entity is written. */
  claim(node: number, entity: DataObject, item: FlowItem): Output | undefined {
    const { id } = entity;
    const { own } = item;
    const output = {
      ...entity,
      hash: hashOf(entity.data),
      origin: encodeOrigins(this.nodes[node].name, item),
    };
    const rival = this.#made.get(id);
    const stored =
      rival || this.#failed.size > 0
        ? this.context.previousOriginOf?.(id)
        : undefined;
    const before = stored ? decodeOrigins(stored).origins : [];

    if (!rival) {
      // It would lose what a failed object gave it, through a merge or a group.
      const failed = before.filter(origin => this.#failed.has(origin));
      if (
        failed.length > 0 &&
        !failed.every(origin => originsOf(item).includes(origin))
      ) {
        return undefined;
      }
      this.#made.set(id, { own, firstHash: output.hash });
      return output;
    }

    // Of two items with one ref, the one that had it before keeps it.
    const isOwner = own[0] === before[0] && rival.own[0] !== before[0];
    const [winner, loser] = isOwner ? [own, rival.own] : [rival.own, own];
    this.reject(
      node,
      loser,
      `${entityRefOf(id)} is already made from ${shorten(winner[0])}. Make the name unique, or filter one of them out`,
    );
    rival.own = winner;
    return isOwner ? { ...output, repeats: rival.firstHash } : undefined;
  }

  provesGone({ origin }: Fingerprint): boolean {
    return (
      this.#failed.size === 0 ||
      !decodeOrigins(origin).origins.some(one => this.#failed.has(one))
    );
  }

  /** Whether a source has removed one of its objects, and held that if need be. */
  hasLostAnObject({ origin }: Fingerprint): boolean {
    return decodeOrigins(origin).origins.some(
      one =>
        !this.#read.has(one) &&
        this.nodes.some(
          node => 'source' in node && node.source === splitOrigin(one).source,
        ),
    );
  }
}
