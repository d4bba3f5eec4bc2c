import { NotFoundError } from '@backstage/errors';
import type { JsonObject } from '@backstage/types';
import {
  type DefinitionRef,
  dryRunRequestSchema,
  dryRunResultSchema,
  type Run,
  runSchema,
  technicalName,
} from '@tributary/plugin-data-sources-common';
import { z } from 'zod';
import { type Grants, presentRun } from '../../access';
import {
  approveRun,
  cancelRun,
  type Database,
  findRuns,
} from '../../datastore';
import { dryRun } from '../../runs';
import { createRoute, type Route, type Services } from '../Route';

const identified = z.strictObject({ id: technicalName });

export async function getRun(
  db: Database,
  id: string,
  grants: Grants,
): Promise<Run> {
  const [run] = await findRuns(db, [id]);
  if (!run) {
    throw new NotFoundError(`There is no run '${id}'`);
  }
  return presentRun(run, grants);
}

export function describeRun({ id, kind, name, heldRemovals }: Run): JsonObject {
  return { id, kind, name, heldRemovals };
}

async function datasetOfRun(
  { id }: { id: string },
  { db }: Services,
): Promise<DefinitionRef | undefined> {
  const [run] = await findRuns(db, [id]);
  return run;
}

export const runRoutes: Route[] = [
  createRoute({
    operationId: 'getRun',
    summary: 'Reads one run',
    method: 'get',
    path: '/runs/{id}',
    access: { anyOf: ['read', 'inspect'], on: datasetOfRun },
    parameters: identified,
    response: runSchema,
    handle: ({ parameters, grants }, { db }) =>
      getRun(db, parameters.id, grants),
  }),
  createRoute({
    operationId: 'cancelRun',
    summary: 'Ends a run that is under way, and discards what it has read',
    method: 'post',
    path: '/runs/{id}/cancel',
    access: { allOf: ['run'], on: datasetOfRun },
    audit: { eventId: 'run-cancel', metaOf: describeRun },
    parameters: identified,
    response: runSchema,
    async handle({ parameters, caller, grants }, { db, worker }) {
      const { id } = await getRun(db, parameters.id, grants);
      await cancelRun(db, { id, cancelledBy: caller });
      worker.abort(id);
      return getRun(db, id, grants);
    },
  }),
  createRoute({
    operationId: 'approveRun',
    summary: 'Carries out the removals of a held run',
    method: 'post',
    path: '/runs/{id}/approve',
    access: { allOf: ['approve'], on: datasetOfRun },
    audit: { eventId: 'run-approve', metaOf: describeRun },
    parameters: identified,
    response: runSchema,
    status: 202,
    async handle({ parameters, caller, grants }, { db, worker }) {
      const { id } = await getRun(db, parameters.id, grants);
      await approveRun(db, { id, approvedBy: caller });
      await worker.wake();
      return getRun(db, id, grants);
    },
  }),
  createRoute({
    operationId: 'dryRun',
    summary: 'Tries a definition, and stores nothing',
    method: 'post',
    path: '/dry-run',
    // It sends stored credentials, and shows what any source holds.
    access: { allOf: ['manage', 'run', 'read'] },
    audit: { eventId: 'dry-run', metaOf: ({ status }) => ({ status }) },
    body: dryRunRequestSchema,
    response: dryRunResultSchema,
    handle: ({ body, signal }, services) => dryRun(services, body, signal),
  }),
];
