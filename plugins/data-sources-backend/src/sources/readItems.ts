import type {
  Connection,
  Expression,
  Page,
} from '@tributary/plugin-data-sources-node';
import { redactorOf } from '../connectors';
import { type JobContext, scopeOf } from '../pipeline';
import { withoutSecrets, redactPages } from '../secrets';
import type { CallStep } from './compileCallStep';
import type { Coverage } from './Coverage';
import { fillName } from './parameters';
import type { Partition } from './Partition';
import { scopedCache } from './scopedCache';
import type { SourceItem } from './SourceItem';

/** How many items a step may run ahead of the next. */
export const BUFFER = 1000;

/** What a step that calls a system works with. */
export interface StepContext extends JobContext {
  index: number;
  step: CallStep;
  connectionOf(partition: Partition): Connection;
  coverage: Coverage;
  id: Expression;
}

/** Makes a step's call: the first step's, or a later one's for an item. */
export function readPages(
  context: StepContext,
  partition: Partition,
  item?: SourceItem,
): AsyncIterable<Page> {
  const { step, signal, progress, cache } = context;
  const connection = context.connectionOf(partition);
  const redactor = redactorOf(connection);
  const pages = step.reader.read(connection, {
    step: step.type,
    scope: item ? scopeOf(item) : { variables: partition.variables },
    signal,
    isDryRun: context.limit !== undefined,
    cache:
      cache &&
      withoutSecrets(
        scopedCache(cache, fillName(step.integration, partition.variables)),
        redactor,
      ),
    observer: {
      onRequest: ({ target, outcome, ms }) =>
        progress.addRequest({
          target: redactor.text(target),
          outcome: redactor.text(outcome),
          ms,
        }),
      onWait: until => progress.addWait(until),
      onDetected: keys => !item && progress.addDetected(keys),
    },
  });
  return redactPages(pages, redactor);
}

/** The records of a step's call as items, up to a dry run's limit. */
export async function* readItems(
  context: StepContext,
  partition: Partition,
  parent?: SourceItem,
): AsyncGenerator<SourceItem[]> {
  const { origin } = parent ?? partition;
  const variables = { ...partition.variables, parent: parent?.data };
  const list = Symbol('list');
  const under = parent?.hasOwnOrigin
    ? { origin, position: parent.position }
    : undefined;
  let room = context.limit ?? Infinity;
  let page = 0;
  for await (const { records, positional } of readPages(
    context,
    partition,
    parent,
  )) {
    if (positional) {
      context.coverage.addPositionalList(parent);
    }
    const position = { list, page: page++, under };
    yield records
      .slice(0, room)
      .map(data => ({ data, variables, origin, partition, position }));
    // Reading on into the page that is too much also proves the paging.
    room -= records.length;
    if (room < 0) {
      context.progress.truncated = true;
      if (page > 1) {
        return;
      }
      room = 0;
    }
  }
}
