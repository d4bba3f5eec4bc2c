import { toError } from '@backstage/errors';
import { IncompleteReadError } from '@tributary/plugin-data-sources-node';
import { readAhead } from '../streams';
import { BUFFER, readItems, type StepContext } from './readItems';
import type { SourceItem } from './SourceItem';

/** Runs the first step. A page that cannot be read fails the run. */
export async function* runFetch(
  context: StepContext,
  origin: string,
): AsyncGenerator<SourceItem[]> {
  const { coverage, progress, signal } = context;
  try {
    yield* readAhead(readItems(context, undefined, origin), BUFFER);
  } catch (error) {
    signal.throwIfAborted();
    // A failed second look leaves a whole first read, though an unproved one.
    if (!(error instanceof IncompleteReadError || coverage.isSecondLook)) {
      throw error;
    }
    coverage.addGap(origin);
    progress.addProblem(context.index, toError(error).message);
  }
}
