import { publicationSchema } from '@tributary/plugin-data-sources-common';
import { z } from 'zod';
import {
  acknowledgePublication,
  claimPublication,
  queueReconciliation,
} from '../../datastore';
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
    async handle(_, { db, appBaseUrl }) {
      const { claim, refs = [] } = (await claimPublication(db)) ?? {};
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
    method: 'delete',
    path: '/publications/claims/{claim}',
    access: { allOf: ['publish'] },
    parameters: z.strictObject({ claim: z.uuid() }),
    handle: ({ parameters }, { db }) =>
      acknowledgePublication(db, parameters.claim),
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
