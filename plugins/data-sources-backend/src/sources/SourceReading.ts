import type { Connection } from '@tributary/plugin-data-sources-node';
import type { Fingerprint } from '../datastore';
import type { JobContext, Output, Reading } from '../pipeline';
import { mapBatches, mapOverlapping } from '../streams';
import type { CompiledSource } from './compileSource';
import { Coverage } from './Coverage';
import { Identifier } from './Identifier';
import { runChainedStep } from './runChainedStep';
import { runFetch } from './runFetch';
import type { SourceItem } from './SourceItem';

/** Streams a source's records through its steps. */
export class SourceReading implements Reading {
  readonly #identifier: Identifier;
  readonly #coverage: Coverage;

  constructor(
    private readonly source: CompiledSource,
    private readonly connectionOf: (integration: string) => Connection,
    private readonly context: JobContext,
  ) {
    this.#identifier = new Identifier(source.id);
    this.#coverage = new Coverage(source.rootOrigin);
  }

  objects(): AsyncIterable<Output[]> {
    const onlyUnseen = this.#coverage.isSecondLook;
    return mapBatches(this.#outputOf(this.source.steps.length - 1), item =>
      this.#identifier.identify(item, { onlyUnseen }),
    );
  }

  async *confirm(missing: Fingerprint[]): AsyncGenerator<Output[]> {
    if (this.#coverage.startSecondLook(missing)) {
      yield* this.objects();
    }
  }

  provesGone({ origin }: Fingerprint): boolean {
    return this.#coverage.isWhole(origin);
  }

  isRemovalSettled(): boolean {
    return false;
  }

  #outputOf(index: number): AsyncIterable<SourceItem[]> {
    return this.context.progress.count(index, this.#run(index));
  }

  #run(index: number): AsyncIterable<SourceItem[]> {
    const step = this.source.steps[index];
    if (step.type === 'transform') {
      return mapOverlapping(this.#outputOf(index - 1), step.apply);
    }
    const context = {
      ...this.context,
      index,
      step,
      connection: this.connectionOf(step.integration),
      coverage: this.#coverage,
      id: this.source.id,
    };
    return step.type === 'fetch'
      ? runFetch(context, this.source.rootOrigin)
      : runChainedStep(context, this.#outputOf(index - 1));
  }
}
