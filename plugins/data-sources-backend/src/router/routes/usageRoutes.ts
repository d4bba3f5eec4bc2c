import { NotFoundError } from '@backstage/errors';
import {
  type DefinitionKind,
  describeRef,
  usageListSchema,
} from '@tributary/plugin-data-sources-common';
import { z } from 'zod';
import { findDefinition, readUsage } from '../../datastore';
import { decodeCursor, encodeCursor, named, paging } from '../parameters';
import { createRoute, type Route } from '../Route';

function usageRoute(kind: DefinitionKind, noun: string): Route {
  return createRoute({
    operationId: `list${noun}Usage`,
    summary: `Lists what uses one ${noun.toLowerCase()}`,
    method: 'get',
    path: `/${noun.toLowerCase()}s/{name}/usage`,
    access: { allOf: ['inspect'] },
    parameters: named.extend(paging),
    response: usageListSchema,
    async handle({ parameters: { name, cursor, limit } }, { db }) {
      if (!(await findDefinition(db, { kind, name }))) {
        throw new NotFoundError(`There is no ${describeRef({ kind, name })}`);
      }
      const all =
        (await readUsage(db, { kind, names: [name] })).get(name) ?? [];
      const start = decodeCursor(cursor, z.int().min(0)) ?? 0;
      const end = start + limit;
      return {
        items: all.slice(start, end),
        total: all.length,
        nextCursor: end < all.length ? encodeCursor(end) : undefined,
      };
    },
  });
}

export const usageRoutes: Route[] = [
  usageRoute('Integration', 'Integration'),
  usageRoute('DataSource', 'Source'),
];
