import { InputError, NotFoundError } from '@backstage/errors';
import type { JsonValue } from '@backstage/types';
import {
  type DataObject,
  type DatasetDefinition,
  describeRef,
} from '@tributary/plugin-data-sources-common';
import {
  countObjects,
  type CurrentSnapshot,
  type Database,
  type DatasetRef,
  findCurrentSnapshot,
  findDefinition,
  findObject,
  scanContaining,
  scanObjects,
  type SnapshotRef,
} from '../datastore';
import { hideFields } from '../pipeline';
import { type Engine, readLive } from '../runs';
import { chunksOf, mapBatches } from '../streams';

export type KeyedObject = DataObject & { key: string };

/** A dataset's objects at one moment, whatever its mode. */
export interface ObjectView {
  /** Absent for a live source, and before the first snapshot. */
  snapshot?: number;
  count(): Promise<number>;
  find(id: string): Promise<DataObject | undefined>;
  /** `containing` is a hint, of lower-case ASCII, that lets others be skipped. */
  scan(options?: {
    after?: string;
    pageSize?: number;
    containing?: string;
  }): AsyncIterable<KeyedObject[]>;
}

export interface Dataset {
  definition: DatasetDefinition;
  current: CurrentSnapshot;
  /** Takes out what has been hidden since the data was stored. */
  hide(data: JsonValue): JsonValue;
}

export async function getDataset(
  db: Database,
  ref: DatasetRef,
): Promise<Dataset> {
  const definition = (await findDefinition(db, ref))?.definition;
  const current = await findCurrentSnapshot(db, ref);
  if (
    !current ||
    (definition?.kind !== 'DataSource' && definition?.kind !== 'Workflow')
  ) {
    throw new NotFoundError(`There is no ${describeRef(ref)}`);
  }
  const fields = definition.kind === 'DataSource' ? definition.spec.fields : [];
  return { definition, current, hide: data => hideFields(data, fields) };
}

function viewOfList(objects: DataObject[]): ObjectView {
  return {
    count: async () => objects.length,
    find: async id => objects.find(object => object.id === id),
    async *scan({ after = '', pageSize = 1000 } = {}) {
      const rest = objects.filter(({ id }) => id > after);
      yield* chunksOf(
        rest.map(object => ({ ...object, key: object.id })),
        pageSize,
      );
    },
  };
}

function viewOfSnapshot(
  db: Database,
  snapshot: SnapshotRef,
  { hide }: Dataset,
): ObjectView {
  return {
    snapshot: snapshot.snapshot,
    count: () => countObjects(db, snapshot),
    async find(id) {
      const object = await findObject(db, { ...snapshot, id });
      return object && { id, data: hide(object.data) };
    },
    scan: ({ after = '', pageSize, containing } = {}) =>
      mapBatches(
        containing
          ? scanContaining(db, snapshot, { after, text: containing })
          : scanObjects(db, snapshot, { after, pageSize }),
        ({ key, id, data }) => ({ key, id, data: hide(data) }),
      ),
  };
}

/** Opens the current objects of a dataset, or those of an earlier snapshot. */
export async function openObjects(
  engine: Engine,
  dataset: Dataset,
  options: { snapshot?: number; signal: AbortSignal },
): Promise<ObjectView> {
  const { definition, current } = dataset;
  const mode =
    definition.kind === 'DataSource' ? definition.spec.mode : undefined;
  if (definition.kind === 'DataSource' && mode === 'live') {
    if (options.snapshot !== undefined) {
      throw new InputError('snapshot: a live source keeps none');
    }
    return viewOfList(
      await readLive(engine, definition, { signal: options.signal }),
    );
  }

  const draft =
    mode === 'realtime' && current.isBeingWritten
      ? current.snapshot + 1
      : undefined;
  const snapshot = options.snapshot ?? draft ?? current.snapshot;
  return snapshot === 0
    ? viewOfList([])
    : viewOfSnapshot(
        engine.db,
        { datasetId: current.datasetId, snapshot, isDraft: snapshot === draft },
        dataset,
      );
}
