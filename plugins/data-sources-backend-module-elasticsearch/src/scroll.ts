import { toError } from '@backstage/errors';
import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import {
  type CallContext,
  IncompleteReadError,
  type JsonRequest,
  type Page,
} from '@tributary/plugin-data-sources-node';
import type { ClusterConnection } from './ClusterConnection';
import { readHits } from './readHits';

/** How long a read that has ended may still take to learn of its cursor, and to free it. */
const GRACE_MS = 5000;
const PATH = '/_search/scroll';

interface Search {
  index: string;
  query: JsonValue;
  fields?: string[];
  pageSize: number;
}

function opening(search: Search, keepAlive: string): JsonRequest {
  return {
    method: 'POST',
    path: `/${encodeURIComponent(search.index)}/_search`,
    query: {
      scroll: keepAlive,
      allow_no_indices: 'false',
      allow_partial_search_results: 'false',
    },
    body: {
      query: search.query,
      size: search.pageSize,
      sort: ['_doc'],
      track_total_hits: true,
      _source: search.fields ?? true,
    },
  };
}

function explain(error: unknown, index: string): unknown {
  const { message } = toError(error);
  if (message.includes('index_not_found_exception')) {
    return new Error(
      `'${index}' names an index that is not there, or a pattern that matches none. Check index, and what the credentials may read`,
    );
  }
  return message.includes('search_context_missing_exception')
    ? new Error(
        "The cluster dropped the cursor between two pages. Raise the integration's keepAlive, or lower pageSize",
      )
    : error;
}

/**
 * Reads all hits as they were at the start. A scroll is the one cursor that
 * both Elasticsearch and OpenSearch spell alike, in all their versions.
 */
export async function* scroll(
  { client, keepAlive }: ClusterConnection,
  search: Search,
  context: CallContext,
): AsyncGenerator<Page> {
  // A cancel lets the answer under way arrive, since it names the cursor.
  const late = new AbortController();
  const abortLate = (): void => {
    setTimeout(() => late.abort(context.signal.reason), GRACE_MS).unref();
  };
  context.signal.addEventListener('abort', abortLate);

  let cursor: JsonValue | undefined;
  let request = opening(search, keepAlive);
  let total: number | undefined;
  let count = 0;
  try {
    do {
      context.signal.throwIfAborted();
      const answer = await client.send(request, {
        ...context,
        signal: late.signal,
      });
      cursor = (isJsonObject(answer) && answer._scroll_id) || cursor;
      context.signal.throwIfAborted();
      const { records, total: stated } = readHits(answer);
      total ??= stated;
      count += records.length;
      // Also catches a page that was lost when its request was tried again.
      if (count < total && (records.length === 0 || !cursor)) {
        throw new IncompleteReadError(
          `The cluster gave ${count} of ${total} hits. Check its health, and run this again`,
        );
      }
      yield { records, isFrozen: true };
      const body = { scroll: keepAlive, scroll_id: cursor };
      request = { method: 'POST', path: PATH, body };
    } while (count < total);
  } catch (error) {
    throw explain(error, search.index);
  } finally {
    context.signal.removeEventListener('abort', abortLate);
    if (cursor) {
      await client
        .send(
          { method: 'DELETE', path: PATH, body: { scroll_id: [cursor] } },
          { ...context, signal: AbortSignal.timeout(GRACE_MS) },
        )
        // The run's log has the refusal, and the cursor expires by itself.
        .catch(() => {});
    }
  }
}
