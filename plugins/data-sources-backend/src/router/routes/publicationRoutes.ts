import {
  acknowledgementSchema,
  type Patch,
  patchSchema,
  patchSetSchema,
  publicationSchema,
  publicationSummarySchema,
} from '@tributary/plugin-data-sources-common';
import { z } from 'zod';
import {
  acknowledgePublication,
  claimPublication,
  countPublished,
  isPatchId,
  listPatchingSnapshots,
  queueReconciliation,
  scanObjects,
} from '../../datastore';
import { hashOf } from '../../pipeline';
import { toPublishedEntity } from '../../workflows';
import { createRoute, type Route } from '../Route';

/** The routes through which the catalog module gets its entities. */
export const publicationRoutes: Route[] = [
  createRoute({
    operationId: 'claimPublication',
    summary: 'Takes the next changes for the catalog',
    method: 'post',
    path: '/publications/claims',
    access: { allOf: ['publish'] },
    response: publicationSchema,
    async handle(_, { db, appBaseUrl, worker }) {
      const { claim, refs = [] } = (await claimPublication(db)) ?? {};
      if (refs.some(({ made }) => !made)) {
        // A workflow that waited for one of them is queued now.
        await worker.wake();
      }
      return {
        claim,
        upserts: refs.flatMap(({ entityRef, made }) =>
          made
            ? { entityRef, entity: toPublishedEntity(made, appBaseUrl) }
            : [],
        ),
        tombstones: refs.flatMap(({ entityRef, made }) =>
          made ? [] : entityRef,
        ),
      };
    },
  }),
  createRoute({
    operationId: 'acknowledgePublication',
    summary: 'Says that the catalog has the changes of a claim',
    method: 'put',
    path: '/publications/claims/{claim}',
    access: { allOf: ['publish'] },
    parameters: z.strictObject({ claim: z.uuid() }),
    body: acknowledgementSchema,
    handle: ({ parameters, body }, { db }) =>
      acknowledgePublication(db, parameters.claim, body.taken),
  }),
  createRoute({
    operationId: 'getPublicationSummary',
    summary: 'Says how many entities the catalog should have',
    method: 'get',
    path: '/publications/summary',
    access: { allOf: ['publish'] },
    response: publicationSummarySchema,
    handle: async (_, { db }) => ({ entityCount: await countPublished(db) }),
  }),
  createRoute({
    operationId: 'listPatches',
    summary: 'Gives the patches of all workflows',
    method: 'get',
    path: '/publications/patches',
    access: { allOf: ['publish'] },
    parameters: z.strictObject({
      known: z.string().optional().describe('The version that the caller has'),
    }),
    response: patchSetSchema,
    async handle({ parameters }, { db }) {
      const snapshots = await listPatchingSnapshots(db);
      const version = hashOf(JSON.stringify(snapshots));
      if (version === parameters.known) {
        return { version };
      }
      const patches: Patch[] = [];
      for (const snapshot of snapshots) {
        // They sort before all entities.
        for await (const objects of scanObjects(db, snapshot)) {
          patches.push(
            ...objects
              .filter(({ id }) => isPatchId(id))
              .map(({ data }) => patchSchema.parse(data)),
          );
          if (!objects.every(({ id }) => isPatchId(id))) {
            break;
          }
        }
      }
      return { version, patches };
    },
  }),
  createRoute({
    operationId: 'reconcilePublications',
    summary: 'Offers every entity to the catalog again',
    method: 'post',
    path: '/publications/reconcile',
    access: { allOf: ['publish'] },
    handle: (_, { db }) => queueReconciliation(db),
  }),
];
