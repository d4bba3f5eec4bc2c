import { NotFoundError } from '@backstage/errors';
import {
  dataObjectListSchema,
  dataObjectSchema,
  describeRef,
  runListSchema,
  runSchema,
  sourceInputSchema,
  sourceListSchema,
  sourceResourceSchema,
  workflowInputSchema,
  workflowListSchema,
  workflowResourceSchema,
} from '@tributary/plugin-data-sources-common';
import { z } from 'zod';
import { type Grants, presentRun } from '../../access';
import {
  type Database,
  type DatasetRef,
  findCurrentSnapshot,
  findObject,
  listRuns,
  queueRequestedRun,
  readDatasetStates,
  readObjects,
  type SnapshotRef,
  type StoredDefinition,
} from '../../datastore';
import { decodeCursor, encodeCursor, named, paging } from '../parameters';
import { createRoute, type Route, type Services } from '../Route';
import { definitionRoutes } from './definitionRoutes';
import { describeRun, getRun } from './runRoutes';

const serial = z.int32().min(1);

// The cursor pins its snapshot, so that all pages of a listing agree.
const objectCursor = z.object({
  snapshot: serial,
  after: z.string().refine(key => !key.includes('\0')),
});

async function getCurrentSnapshot(
  db: Database,
  ref: DatasetRef,
): Promise<SnapshotRef> {
  const current = await findCurrentSnapshot(db, ref);
  if (!current) {
    throw new NotFoundError(`There is no ${describeRef(ref)}`);
  }
  return current;
}

/** The routes for the runs and the objects of a source or a workflow. */
function contentRoutes(kind: DatasetRef['kind'], noun: string): Route[] {
  const lowerNoun = noun.toLowerCase();
  const path = `/${lowerNoun}s/{name}`;
  const on = async ({ name }: { name: string }): Promise<DatasetRef> => ({
    kind,
    name,
  });
  return [
    createRoute({
      operationId: `run${noun}`,
      summary: `Starts a run of a ${lowerNoun}, or gives the one under way`,
      method: 'post',
      path: `${path}/runs`,
      access: { allOf: ['run'], on },
      audit: { eventId: 'run-request', metaOf: describeRun },
      parameters: named,
      response: runSchema,
      status: 202,
      async handle({ parameters: { name }, caller, grants }, { db, worker }) {
        const id = await queueRequestedRun(db, {
          kind,
          name,
          startedBy: caller,
        });
        if (!id) {
          throw new NotFoundError(`There is no ${describeRef({ kind, name })}`);
        }
        await worker.wake();
        return getRun(db, id, grants);
      },
    }),
    createRoute({
      operationId: `list${noun}Runs`,
      summary: `Lists the runs of a ${lowerNoun}, newest first`,
      method: 'get',
      path: `${path}/runs`,
      access: { anyOf: ['read', 'inspect'], on },
      parameters: named.extend(paging),
      response: runListSchema,
      async handle({ parameters: { name, cursor, limit }, grants }, { db }) {
        const { datasetId } = await getCurrentSnapshot(db, { kind, name });
        const before = decodeCursor(cursor, serial);
        const page = await listRuns(db, { datasetId, before, limit });
        return {
          items: page.runs.map(run => presentRun(run, grants)),
          total: page.total,
          nextCursor: page.nextBefore
            ? encodeCursor(page.nextBefore)
            : undefined,
        };
      },
    }),
    createRoute({
      operationId: `list${noun}Objects`,
      summary: `Lists the objects of a ${lowerNoun} by id`,
      method: 'get',
      path: `${path}/objects`,
      access: { allOf: ['read'], on },
      parameters: named.extend(paging),
      response: dataObjectListSchema,
      async handle({ parameters: { name, cursor, limit } }, { db }) {
        const current = await getCurrentSnapshot(db, { kind, name });
        const { snapshot, after } = decodeCursor(cursor, objectCursor) ?? {
          snapshot: current.snapshot,
          after: '',
        };
        if (snapshot === 0) {
          return { items: [], total: 0 };
        }
        const { objects, total } = await readObjects(db, {
          ...current,
          snapshot,
          after,
          limit: limit + 1,
        });
        return {
          items: objects.slice(0, limit).map(({ id, data }) => ({ id, data })),
          total,
          nextCursor:
            objects.length > limit
              ? encodeCursor({ snapshot, after: objects[limit - 1].key })
              : undefined,
        };
      },
    }),
    createRoute({
      operationId: `get${noun}Object`,
      summary: `Reads one object of a ${lowerNoun}`,
      method: 'get',
      path: `${path}/objects/{id}`,
      access: { allOf: ['read'], on },
      parameters: named.extend({ id: z.string() }),
      response: dataObjectSchema,
      async handle({ parameters: { name, id } }, { db }) {
        const current = await getCurrentSnapshot(db, { kind, name });
        const object = await findObject(db, { ...current, id });
        if (!object) {
          throw new NotFoundError(`'${name}' has no object '${id}'`);
        }
        return { id, data: object.data };
      },
    }),
  ];
}

function statesOf(kind: DatasetRef['kind']) {
  return async (
    stored: StoredDefinition[],
    { db }: Services,
    grants: Grants,
  ) => {
    const names = stored.map(({ definition }) => definition.metadata.name);
    const states = await readDatasetStates(db, { kind, names });
    // One that was deleted a moment ago has no state.
    return names.map(name => {
      const state = states.get(name);
      return state
        ? {
            ...state,
            lastRun: state.lastRun && presentRun(state.lastRun, grants),
          }
        : { objectCount: 0 };
    });
  };
}

export const datasetRoutes: Route[] = [
  ...definitionRoutes({
    kind: 'DataSource',
    noun: 'Source',
    schemas: {
      input: sourceInputSchema,
      resource: sourceResourceSchema,
      list: sourceListSchema,
    },
    statusesOf: statesOf('DataSource'),
  }),
  ...contentRoutes('DataSource', 'Source'),
  ...definitionRoutes({
    kind: 'Workflow',
    noun: 'Workflow',
    schemas: {
      input: workflowInputSchema,
      resource: workflowResourceSchema,
      list: workflowListSchema,
    },
    statusesOf: statesOf('Workflow'),
  }),
  ...contentRoutes('Workflow', 'Workflow'),
];
