import { toError } from '@backstage/errors';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { describeItem, ExpressionError } from '../expressions';
import { RunawayError } from '../limits';
import { hashOf, scopeOf } from '../pipeline';
import { mapBatches, mergeConcurrently } from '../streams';
import { toId } from './Identifier';
import type { Partition } from './Partition';
import { BUFFER, readAnswer, readItems, type StepContext } from './readItems';
import type { SourceItem } from './SourceItem';

const CALLS_OVER_MANY_INTEGRATIONS = 128;

/**
 * Gives an item an origin of its own, so that a failed call for it protects
 * only what it gave before. Without a lasting identity it keeps its list's
 * origin, and a failure protects that whole list.
 */
async function withOwnOrigin(
  item: SourceItem,
  { step, id }: StepContext,
): Promise<SourceItem> {
  if (item.hasOwnOrigin) {
    return item;
  }
  let identity = isJsonObject(item.data) ? toId(item.data.id) : undefined;
  if (step.keepsItem) {
    // The id may need what the call adds, and then cannot be had yet.
    const value = await id.evaluate(scopeOf(item)).catch(error => {
      if (error instanceof RunawayError) {
        throw error;
      }
      return undefined;
    });
    identity = toId(value) ?? identity;
  }
  if (identity === undefined) {
    return item;
  }
  const origin = `${item.origin}/${hashOf(identity).slice(0, 10)}`;
  return { ...item, origin, hasOwnOrigin: true };
}

async function* call(
  context: StepContext,
  item: SourceItem,
): AsyncGenerator<SourceItem[]> {
  const { as } = context.step;
  const { data } = item;
  if (item.isTombstone) {
    if (as !== undefined) {
      yield [item];
    } else if (item.hasOwnOrigin) {
      context.coverage.buryOrigin(item.origin);
    }
    return;
  }
  if (as !== undefined && !isJsonObject(data)) {
    throw new ExpressionError(
      `enrich adds to objects, but got ${describeItem(data)}. Put a step such as \`map: '{ "name": $ }'\` before it`,
    );
  }
  try {
    if (as !== undefined && isJsonObject(data)) {
      const { cache, step } = context;
      const answer = await (cache && step.reuse
        ? step.reuse(scopeOf(item), cache, () =>
            readAnswer(context, item.partition, scopeOf(item)),
          )
        : readAnswer(context, item.partition, scopeOf(item)));
      yield [
        answer === undefined
          ? item
          : { ...item, data: { ...data, [as]: answer } },
      ];
    } else {
      yield* readItems(context, item.partition, item);
    }
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof RunawayError) {
      throw error;
    }
    context.coverage.addGap(item.origin);
    context.progress.addProblem(
      context.index,
      `${item.partition.label}for ${describeItem(data)}: ${toError(error).message}`,
    );
  }
}

/** Runs an `enrich` or `flatten`. A call that fails is a problem, not the end. */
export function runChainedStep(
  context: StepContext,
  items: AsyncIterable<SourceItem[]>,
  partitions: Partition[],
): AsyncIterable<SourceItem[]> {
  // Where parameters pick the integration, one that is missing fails only its own calls.
  const concurrency =
    context.step.integration.includes('{{') || partitions.length === 0
      ? CALLS_OVER_MANY_INTEGRATIONS
      : context.connectionOf(context.step, partitions[0]).concurrency;
  const due = mapBatches(items, async incoming => {
    const item = await withOwnOrigin(incoming, context);
    return context.coverage.claimCall(context.index, item) ? item : undefined;
  });

  async function* calls(): AsyncGenerator<AsyncIterable<SourceItem[]>> {
    for await (const batch of due) {
      yield* batch.map(item => call(context, item));
    }
  }
  return mergeConcurrently(calls(), {
    concurrency,
    buffer: BUFFER,
  });
}
