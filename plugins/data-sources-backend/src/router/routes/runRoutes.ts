import { NotFoundError } from '@backstage/errors';
import {
  dryRunRequestSchema,
  dryRunResultSchema,
  type Run,
  runSchema,
  technicalName,
} from '@tributary/plugin-data-sources-common';
import { z } from 'zod';
import {
  approveRun,
  cancelRun,
  type Database,
  findRuns,
} from '../../datastore';
import { dryRun } from '../../runs';
import { createRoute, type Route } from '../Route';

const identified = z.strictObject({ id: technicalName });

export async function getRun(db: Database, id: string): Promise<Run> {
  const [run] = await findRuns(db, [id]);
  if (!run) {
    throw new NotFoundError(`There is no run '${id}'`);
  }
  return run;
}

export const runRoutes: Route[] = [
  createRoute({
    operationId: 'getRun',
    summary: 'Reads one run',
    method: 'get',
    path: '/runs/{id}',
    parameters: identified,
    response: runSchema,
    handle: ({ parameters }, { db }) => getRun(db, parameters.id),
  }),
  createRoute({
    operationId: 'cancelRun',
    summary: 'Ends a run that is under way, and discards what it has read',
    method: 'post',
    path: '/runs/{id}/cancel',
    parameters: identified,
    response: runSchema,
    async handle({ parameters, caller }, { db, worker }) {
      const { id } = await getRun(db, parameters.id);
      await cancelRun(db, { id, cancelledBy: caller });
      worker.abort(id);
      return getRun(db, id);
    },
  }),
  createRoute({
    operationId: 'approveRun',
    summary: 'Carries out the removals of a held run',
    method: 'post',
    path: '/runs/{id}/approve',
    parameters: identified,
    response: runSchema,
    status: 202,
    async handle({ parameters, caller }, { db, worker }) {
      const { id } = await getRun(db, parameters.id);
      await approveRun(db, { id, approvedBy: caller });
      await worker.wake();
      return getRun(db, id);
    },
  }),
  createRoute({
    operationId: 'dryRun',
    summary: 'Tries a definition, and stores nothing',
    method: 'post',
    path: '/dry-run',
    body: dryRunRequestSchema,
    response: dryRunResultSchema,
    handle: ({ body, signal }, services) => dryRun(services, body, signal),
  }),
];
