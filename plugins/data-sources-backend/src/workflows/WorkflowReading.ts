import type { DataObject } from '@tributary/plugin-data-sources-common';
import type { Fingerprint } from '../datastore';
import { ExpressionError, shorten } from '../expressions';
import {
  hashOf,
  type Inputs,
  type Item,
  type JobContext,
  type Output,
  type Reading,
} from '../pipeline';
import { mapBatches, mapOverlapping } from '../streams';
import type { CompiledNode, SourceNode } from './compileWorkflow';
import { EntityError } from './entities/EntityError';

/** Recomputes a workflow's entities from the pinned snapshots of its sources. */
export class WorkflowReading implements Reading {
  /** An origin here is `<source>/<object key>`. */
  readonly #read = new Set<string>();
  readonly #failed = new Set<string>();
  readonly #made = new Map<string, { origin: string; firstHash: string }>();

  constructor(
    private readonly nodes: CompiledNode[],
    private readonly inputs: Inputs,
    private readonly context: JobContext,
  ) {}

  async *objects(): AsyncGenerator<Output[]> {
    for (const [index, node] of this.nodes.entries()) {
      if (node.type === 'entities') {
        const made = this.#map(index, node.input, async item => ({
          entity: await node.make(item),
          origin: item.origin,
        }));
        const entities = mapBatches(made, ({ entity, origin }) =>
          this.#claim(index, entity, origin),
        );
        yield* this.context.progress.count(index, entities);
      }
    }
  }

  // A snapshot does not move while it is read.
  async *confirm(): AsyncGenerator<Output[]> {}

  provesGone({ origin }: Fingerprint): boolean {
    return !this.#failed.has(origin);
  }

  /** Their source has removed the objects, and held that removal if need be. */
  async findSettled(gone: Fingerprint[]): Promise<Fingerprint[]> {
    return gone.filter(
      ({ origin }) =>
        !this.#read.has(origin) &&
        this.nodes.some(
          node =>
            node.type === 'source' && origin.startsWith(`${node.source}/`),
        ),
    );
  }

  #outputOf(index: number): AsyncIterable<Item[]> {
    const node = this.nodes[index];
    if (node.type === 'entities') {
      throw new Error('An entities node has no output');
    }
    return this.context.progress.count(
      index,
      node.type === 'source'
        ? this.#scan(node)
        : this.#map(index, node.input, node.apply),
    );
  }

  #scan({ source }: SourceNode): AsyncIterable<Item[]> {
    return mapBatches(this.inputs.scan(source), ({ key, data }) => {
      this.context.signal.throwIfAborted();
      const origin = `${source}/${key}`;
      this.#read.add(origin);
      return { data, origin };
    });
  }

  /** An item that does not fit is a problem, and keeps its last good entity. */
  #map<T>(
    index: number,
    input: number,
    map: (item: Item) => Promise<T | undefined>,
  ): AsyncIterable<T[]> {
    return mapOverlapping(this.#outputOf(input), async item => {
      try {
        return await map(item);
      } catch (error) {
        if (error instanceof ExpressionError || error instanceof EntityError) {
          this.#reject(index, item.origin, error.message);
          return undefined;
        }
        throw error;
      }
    });
  }

  #reject(index: number, origin: string, message: string): void {
    this.#failed.add(origin);
    this.context.progress.addProblem(index, `${shorten(origin)}: ${message}`);
  }

  /** Of two items with one ref, the one that had it before keeps it. */
  #claim(
    index: number,
    entity: DataObject,
    origin: string,
  ): Output | undefined {
    const output = { ...entity, hash: hashOf(entity.data), origin };
    const rival = this.#made.get(entity.id);
    if (!rival) {
      this.#made.set(entity.id, { origin, firstHash: output.hash });
      return output;
    }
    const isOwner =
      rival.origin !== origin &&
      this.context.previousOriginOf?.(entity.id) === origin;
    const [winner, loser] = isOwner
      ? [origin, rival.origin]
      : [rival.origin, origin];
    this.#reject(
      index,
      loser,
      `${entity.id} is already made from ${shorten(winner)}. Make the name unique, or filter one of them out`,
    );
    rival.origin = winner;
    return isOwner ? { ...output, repeats: rival.firstHash } : undefined;
  }
}
