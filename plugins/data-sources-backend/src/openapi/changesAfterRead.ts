import { specStatusSchema } from '@tributary/plugin-data-sources-common';
import { randomUUID } from 'node:crypto';
import { limits } from '../limits';
import { Api } from './Api';
import { type Operation, outlineOf } from './Operation';
import { packOperations } from './packOperations';
import type { readSpec } from './reading/readSpec';

export const reportSchema = specStatusSchema.pick({
  endpointCount: true,
  skippedCount: true,
  skipped: true,
});

function keyOf({ method, path }: Operation): string {
  return `${method} ${outlineOf(path)}`;
}

/** What a good read leaves in the datastore, with a trace of what has gone. */
export async function changesAfterRead(
  { operations, skipped, unreachable }: Awaited<ReturnType<typeof readSpec>>,
  previous: Api | undefined,
): Promise<{
  api: Api;
  changes: { list_id: string; operations: Buffer; report: string; error: null };
}> {
  const present = new Set(operations.map(keyOf));
  const gone = (previous?.everKnown ?? []).filter(
    operation => !present.has(keyOf(operation)),
  );
  // A document that is out of reach proves nothing gone.
  if (unreachable.length > 0 && gone.some(({ removed }) => !removed)) {
    throw new Error(unreachable[0]);
  }
  const broken = skipped
    .slice(0, limits.problemsPerRun)
    .map(({ operation }) => outlineOf(operation));
  const traces = gone
    .filter(
      ({ path }) => !broken.some(outline => outline.endsWith(outlineOf(path))),
    )
    .slice(0, limits.specOperations)
    .map(({ method, path }) => ({
      method,
      path,
      summary: '',
      parameters: [],
      fields: [],
      isList: false,
      removed: true,
    }));

  const all = [...operations, ...traces];
  const report = {
    endpointCount: operations.length,
    skippedCount: skipped.length,
    skipped: skipped.slice(0, limits.problemsPerRun),
  };
  const [api, packed] = await Promise.all([Api.of(all), packOperations(all)]);
  return {
    api,
    changes: {
      list_id: randomUUID(),
      operations: packed,
      report: JSON.stringify(report),
      error: null,
    },
  };
}
