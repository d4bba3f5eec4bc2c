import type { JsonObject, JsonValue } from '@backstage/types';
import { z } from 'zod';

const answerSchema = z.object({
  timed_out: z.boolean(),
  _shards: z.object({
    total: z.number(),
    successful: z.number(),
    failed: z.number(),
    failures: z.array(z.object({ reason: z.unknown() })).optional(),
  }),
  _clusters: z.object({ total: z.number(), successful: z.number() }).optional(),
  hits: z.object({
    total: z.object({ value: z.number(), relation: z.literal('eq') }),
    hits: z.array(
      z.object({
        _id: z.string(),
        _index: z.string(),
        _source: z.custom<JsonObject>(
          source => typeof source === 'object',
          'is missing: the index must store its documents',
        ),
      }),
    ),
  }),
});

/** The documents in the answer to a search, unless a part of the search failed. */
export function readHits(answer: JsonValue): {
  records: JsonObject[];
  total: number;
} {
  const { data, error } = answerSchema.safeParse(answer);
  if (!data) {
    const [{ path, message }] = error.issues;
    throw new Error(
      `The answer is not that of a search by Elasticsearch 7 or later, or OpenSearch: ${path.join('.')}: ${message}`,
    );
  }
  const { _shards: shards, _clusters: clusters, hits } = data;
  if (data.timed_out) {
    throw new Error(
      "The search timed out in the cluster. Lower pageSize, or raise the cluster's search.default_search_timeout",
    );
  }
  if (shards.failed > 0 || shards.successful < shards.total) {
    const reason = JSON.stringify(shards.failures?.[0]?.reason ?? 'no reason');
    throw new Error(
      `Only ${shards.successful} of ${shards.total} shards answered: ${reason}. Check the cluster's health`,
    );
  }
  if (clusters && clusters.successful < clusters.total) {
    throw new Error(
      `Only ${clusters.successful} of ${clusters.total} clusters answered in full. Check the remote clusters`,
    );
  }
  return {
    records: hits.hits.map(({ _source, ...place }) => ({
      ..._source,
      ...place,
    })),
    total: hits.total.value,
  };
}
