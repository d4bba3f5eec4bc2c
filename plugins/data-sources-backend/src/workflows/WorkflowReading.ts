import type { Fingerprint } from '../datastore';
import { ExpressionError } from '../expressions';
import type { Inputs, JobContext, Output, Reading } from '../pipeline';
import { collect, mapBatches, mapOverlapping, rebatched } from '../streams';
import type { CompiledNode } from './compileWorkflow';
import type { Sink } from './entities/compileEntities';
import { EntityError } from './entities/EntityError';
import { Ledger } from './Ledger';
import type { Flow, FlowItem } from './origins';
import type { Owners } from './Owners';

/** Hears of what happens to each item, to follow one of them. */
export interface Tracer {
  onOutput(node: number, item: FlowItem, id?: string): void;
  onProblem(node: number, own: string[], message: string): void;
}

interface Options {
  nodes: CompiledNode[];
  inputs: Inputs;
  owners: Owners;
  context: JobContext;
  tracer?: Tracer;
}

/** Recomputes a workflow's entities from the pinned snapshots of its sources. */
export class WorkflowReading implements Reading {
  readonly #ledger: Ledger;
  /** The output of nodes that several others read, so that each runs once. */
  readonly #kept = new Map<number, Promise<FlowItem[][]>>();

  constructor(private readonly options: Options) {
    const { nodes, context, tracer } = options;
    this.#ledger = new Ledger(nodes, context, tracer?.onProblem);
  }

  async *objects(): AsyncGenerator<Output[]> {
    const { nodes, context } = this.options;
    for (const [index, node] of nodes.entries()) {
      if ('sink' in node) {
        yield* context.progress.count(index, this.#write(index, node.sink));
      }
    }
  }

  // A snapshot does not move while it is read.
  async *confirm(): AsyncGenerator<Output[]> {}

  provesGone(object: Fingerprint): boolean {
    return this.#ledger.provesGone(object);
  }

  async findSettled(gone: Fingerprint[]): Promise<Fingerprint[]> {
    return gone.filter(object => this.#ledger.hasLostAnObject(object));
  }

  async *#write(index: number, sink: Sink): AsyncGenerator<Output[]> {
    const { nodes, owners, tracer } = this.options;
    const made = this.#map(
      index,
      this.#outputOf(nodes[index].inputs[0]),
      async item => ({ item, entity: await sink(item) }),
    );
    for await (const batch of rebatched(made)) {
      const rivals = await owners.findOthers(
        batch.map(({ entity }) => entity.id),
      );
      yield batch.flatMap(({ item, entity }) => {
        const rival = rivals.get(entity.id);
        const message = `${entity.id} belongs to ${rival?.owner}, which keeps it. Use another name, or a patch`;
        if (rival?.isWorkflow) {
          this.#ledger.reject(index, item.own, message);
          return [];
        }
        const output = this.#ledger.claim(index, entity, item);
        // It is stored all the same, to appear when its owner lets go.
        if (output && rival) {
          this.#ledger.report(index, item.own, message);
        }
        tracer?.onOutput(index, item, entity.id);
        return output ?? [];
      });
    }
  }

  async *#outputOf(index: number): Flow {
    const readers = this.options.nodes.flatMap(({ inputs }) =>
      inputs.filter(input => input === index),
    );
    if (readers.length < 2) {
      yield* this.#run(index);
      return;
    }
    const kept = this.#kept.get(index) ?? collect(this.#run(index));
    this.#kept.set(index, kept);
    yield* await kept;
  }

  #run(index: number): Flow {
    const { nodes, context, tracer } = this.options;
    const node = nodes[index];
    const inputs = node.inputs.map(input => this.#outputOf(input));
    const flow =
      'operator' in node
        ? node.operator(inputs, {
            map: (input, map) => this.#map(index, input, map),
          })
        : this.#scan('source' in node ? node.source : '');
    return context.progress.count(
      index,
      tracer
        ? mapBatches(flow, item => {
            tracer.onOutput(index, item);
            return item;
          })
        : flow,
    );
  }

  #scan(source: string): Flow {
    const { inputs, context } = this.options;
    return mapBatches(inputs.scan(source), ({ key, data }) => {
      context.signal.throwIfAborted();
      const origin = `${source}/${key}`;
      this.#ledger.addRead(origin);
      return { data, own: [origin], joined: [] };
    });
  }

  #map<T>(
    index: number,
    flow: Flow,
    map: (item: FlowItem) => Promise<T | undefined>,
  ): AsyncIterable<T[]> {
    return mapOverlapping(flow, async item => {
      try {
        return await map(item);
      } catch (error) {
        if (error instanceof ExpressionError || error instanceof EntityError) {
          this.#ledger.reject(index, item.own, error.message);
          return undefined;
        }
        throw error;
      }
    });
  }
}
