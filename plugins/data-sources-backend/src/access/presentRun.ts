import type { Run } from '@tributary/plugin-data-sources-common';
import type { Grants } from './Grants';

/**
 * A run as its caller may see it. Messages and problems quote requests and
 * records that the source does not keep, so a reader gets only the outcome.
 * Fields are picked, so that a new one is hidden until it is listed here.
 */
export function presentRun(run: Run, grants: Grants): Run {
  if (grants.allows('inspect')) {
    return run;
  }
  return {
    id: run.id,
    kind: run.kind,
    name: run.name,
    status: run.status,
    trigger: run.trigger,
    queuedAt: run.queuedAt,
    startedAt: run.startedAt,
    finishedAt: run.finishedAt,
    snapshot: run.snapshot,
    approvable: run.approvable,
    heldRemovals: run.heldRemovals,
    counts: run.counts,
    requests: run.requests,
    problemCount: run.problemCount,
    problems: [],
    requestLog: [],
    steps: [],
    detected: {},
  };
}
