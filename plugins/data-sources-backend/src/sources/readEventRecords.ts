import { toError } from '@backstage/errors';
import type { PendingEvent } from '../datastore';
import { mergeConcurrently } from '../streams';
import type { Listener } from './compileListeners';
import type { Partition } from './Partition';
import { BUFFER, readAnswer, type StepContext } from './readItems';
import type { SourceItem } from './SourceItem';

const EVENTS_AT_ONCE = 16;

/** Stands in for the first step: fetches just the records that events name. */
export function readEventRecords(
  events: PendingEvent[],
  listeners: Listener[],
  partition: Partition,
  context: Omit<StepContext, 'step'>,
): AsyncIterable<SourceItem[]> {
  // Two events may name one record, which is then met again as on a later page.
  const list = Symbol('events');
  let page = 0;

  async function* read({
    listener = -1,
    topic,
    payload,
  }: PendingEvent): AsyncGenerator<SourceItem[]> {
    const { origin, variables } = partition;
    const scope = {
      item: payload,
      variables: { ...variables, event: payload },
    };
    const { fetch: step, filter, topic: heard } = listeners[listener] ?? {};
    try {
      if (step && heard === topic && (!filter || (await filter.test(scope)))) {
        const answer = await readAnswer(
          { ...context, step, cache: undefined },
          partition,
          scope,
        );
        const position = { list, page: page++ };
        yield [answer ?? []]
          .flat()
          .map(data => ({ data, origin, variables, partition, position }));
      }
    } catch (error) {
      context.signal.throwIfAborted();
      context.progress.addProblem(
        `Event ${topic}`,
        partition.label + toError(error).message,
      );
    }
  }
  return mergeConcurrently(events.map(read), {
    concurrency: EVENTS_AT_ONCE,
    buffer: BUFFER,
  });
}
