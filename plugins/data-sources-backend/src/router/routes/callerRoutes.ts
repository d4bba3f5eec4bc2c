import {
  type Action,
  type Caller,
  callerSchema,
} from '@tributary/plugin-data-sources-common';
import { listDefinitions } from '../../datastore';
import { createRoute, type Route } from '../Route';

export const callerRoutes: Route[] = [
  createRoute({
    operationId: 'getCaller',
    summary: 'Says what the caller may do',
    method: 'get',
    path: '/me',
    access: 'signedIn',
    response: callerSchema,
    async handle({ grants }, { db }) {
      const sources = await listDefinitions(db, { kind: 'DataSource' });
      const namesFor = (action: Action): string[] =>
        sources
          .filter(({ definition }) => grants.allows(action, definition))
          .map(({ definition }) => definition.metadata.name);
      const reachOf = (action: Action): Caller['can']['read'] => {
        if (grants.allows(action)) {
          return 'all';
        }
        return namesFor(action).length > 0 ? 'some' : 'none';
      };
      return {
        name: grants.caller,
        can: {
          read: reachOf('read'),
          inspect: reachOf('inspect'),
          manage: reachOf('manage'),
          manageIntegrations: reachOf('manageIntegrations'),
          run: reachOf('run'),
          approve: reachOf('approve'),
        },
        sources: {
          read: namesFor('read'),
          run: namesFor('run'),
          approve: namesFor('approve'),
        },
      };
    },
  }),
];
