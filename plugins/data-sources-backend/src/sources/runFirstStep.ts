import { toError } from '@backstage/errors';
import { IncompleteReadError } from '@tributary/plugin-data-sources-node';
import { RunawayError } from '../limits';
import { type JobContext, scopeOf } from '../pipeline';
import { mapBatches, mergeConcurrently } from '../streams';
import type { CompiledSource } from './compileSource';
import type { Coverage } from './Coverage';
import type { Partition } from './Partition';
import { BUFFER } from './readItems';
import type { SourceItem } from './SourceItem';

const PARTITIONS_AT_ONCE = 16;

/**
 * Runs the first step for each combination of parameter values. One that cannot
 * be read is a problem, and the run fails when none can.
 */
export function runFirstStep(
  partitions: Partition[],
  read: (partition: Partition) => AsyncIterable<SourceItem[]>,
  context: JobContext &
    Pick<CompiledSource, 'incremental'> & { coverage: Coverage },
): AsyncIterable<SourceItem[]> {
  const { coverage, progress, signal, incremental } = context;
  let failures = 0;

  async function* run(partition: Partition): AsyncGenerator<SourceItem[]> {
    try {
      for await (const items of read(partition)) {
        partition.received += items.length;
        yield items;
      }
    } catch (error) {
      signal.throwIfAborted();
      // A failed second look leaves a whole first read, though an unproved one.
      const isDoubt =
        error instanceof IncompleteReadError || coverage.isSecondLook;
      const message = partition.label + toError(error).message;
      if (
        error instanceof RunawayError ||
        (!isDoubt && ++failures === partitions.length)
      ) {
        throw partition.label ? new Error(message) : error;
      }
      coverage.addGap(partition.origin);
      progress.addProblem(0, message);
    }
  }

  const items = mergeConcurrently(partitions.map(run), {
    concurrency: PARTITIONS_AT_ONCE,
    buffer: BUFFER,
  });
  if (!incremental) {
    return items;
  }
  return mapBatches(items, async item => {
    // A second look passes on only the unseen, so what it sees is not all read.
    if (!coverage.isSecondLook) {
      item.partition.see(await incremental.field.evaluate(scopeOf(item)));
    }
    const isTombstone = await incremental.deleted?.test(scopeOf(item));
    return isTombstone ? { ...item, isTombstone } : item;
  });
}
