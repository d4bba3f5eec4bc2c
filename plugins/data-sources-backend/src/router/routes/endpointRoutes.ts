import { NotFoundError, NotImplementedError } from '@backstage/errors';
import {
  connectionTestSchema,
  describeRef,
  endpointListSchema,
  specStatusSchema,
  suggestRequestSchema,
  suggestResultSchema,
} from '@tributary/plugin-data-sources-common';
import { z } from 'zod';
import { testIntegration } from '../../connectors';
import {
  type Database,
  findIntegration,
  type StoredIntegration,
} from '../../datastore';
import { named, paging } from '../parameters';
import { createRoute, type Route } from '../Route';

async function getIntegration(
  db: Database,
  name: string,
): Promise<StoredIntegration> {
  const integration = await findIntegration(db, name);
  if (!integration) {
    throw new NotFoundError(
      `There is no ${describeRef({ kind: 'Integration', name })}`,
    );
  }
  return integration;
}

async function notImplemented(): Promise<never> {
  throw new NotImplementedError('Specs are not read yet');
}

export const endpointRoutes: Route[] = [
  createRoute({
    operationId: 'testIntegration',
    summary: "Tries an integration's address and credentials",
    method: 'post',
    path: '/integrations/{name}/test',
    access: { allOf: ['manageIntegrations'] },
    audit: { eventId: 'integration-test', metaOf: ({ ok }) => ({ ok }) },
    parameters: named,
    response: connectionTestSchema,
    async handle({ parameters: { name }, signal }, { db, connections }) {
      const integration = await getIntegration(db, name);
      return testIntegration({ connections, integration, signal });
    },
  }),
  createRoute({
    operationId: 'listEndpoints',
    summary: 'Lists what an integration can read, best match first',
    method: 'get',
    path: '/integrations/{name}/endpoints',
    access: { anyOf: ['manage', 'manageIntegrations'] },
    parameters: named.extend({
      search: z.string().max(200).optional(),
      ...paging,
    }),
    response: endpointListSchema,
    handle: notImplemented,
  }),
  createRoute({
    operationId: 'refreshSpec',
    summary: "Reads an integration's OpenAPI spec again, and waits for that",
    method: 'post',
    path: '/integrations/{name}/spec/refresh',
    access: { anyOf: ['manage', 'manageIntegrations'] },
    audit: { eventId: 'spec-refresh' },
    parameters: named,
    response: specStatusSchema,
    handle: notImplemented,
  }),
  createRoute({
    operationId: 'deleteSpec',
    summary: "Deletes an integration's uploaded OpenAPI spec",
    method: 'delete',
    path: '/integrations/{name}/spec',
    access: { allOf: ['manageIntegrations'] },
    audit: { eventId: 'spec-delete' },
    parameters: named,
    handle: (): Promise<void> => notImplemented(),
  }),
  createRoute({
    operationId: 'suggest',
    summary: 'Drafts a source from words, a URL, a command or documentation',
    method: 'post',
    path: '/suggest',
    access: { allOf: ['manage'] },
    audit: { eventId: 'suggest', metaOf: ({ draftedBy }) => ({ draftedBy }) },
    body: suggestRequestSchema,
    response: suggestResultSchema,
    handle: notImplemented,
  }),
];
