import { toError } from '@backstage/errors';
import type {
  DataObject,
  DryRunRequest,
  DryRunResult,
} from '@tributary/plugin-data-sources-common';
import { setMaxListeners } from 'node:events';
import { limits } from '../limits';
import { ProgressTracker } from '../pipeline';
import { createJob, type Engine } from './createJob';
import { serializeObject } from './serializeObject';

const DEFAULT_LIMIT = 100;
const SAMPLE_SIZE = 10;

/** Runs a definition as a real run would, but stops early and stores nothing. */
export async function dryRun(
  engine: Engine,
  request: DryRunRequest,
  callerSignal: AbortSignal,
): Promise<DryRunResult> {
  const { definition, limit = DEFAULT_LIMIT } = request;
  const job = await createJob(definition, engine);
  const progress = new ProgressTracker(job.stepNames, SAMPLE_SIZE);
  const objects = new Map<string, DataObject>();

  const controller = new AbortController();
  const signal = AbortSignal.any([callerSignal, controller.signal]);
  setMaxListeners(0, signal);
  const timer = setTimeout(() => {
    const message = `The dry run timed out after ${limits.dryRunSeconds} s. Lower its limit`;
    controller.abort(new Error(message));
  }, limits.dryRunSeconds * 1000);

  let failure: string | undefined;
  try {
    await job.withReading({ signal, progress, limit }, async reading => {
      for await (const batch of reading.objects()) {
        // Refuses what a real run could not store.
        batch.forEach(serializeObject);
        batch.forEach(({ id, data }) => objects.set(id, { id, data }));
        if (objects.size > limit) {
          progress.truncated = true;
          return;
        }
      }
    });
  } catch (error) {
    failure = toError(error).message;
  } finally {
    clearTimeout(timer);
    controller.abort();
  }

  const report = progress.toJSON();
  const status = report.problemCount > 0 ? 'partial' : 'succeeded';
  return {
    ...report,
    status: failure === undefined ? status : 'failed',
    message: failure ?? progress.summary(),
    steps: report.steps.map((step, index) => ({
      ...step,
      sample: progress.samples[index],
    })),
    objects: [...objects.values()].slice(0, limit),
    truncated: progress.truncated,
  };
}
