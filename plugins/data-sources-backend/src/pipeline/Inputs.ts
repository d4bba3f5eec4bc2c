import { ConflictError } from '@backstage/errors';
import type { FieldSetting } from '@tributary/plugin-data-sources-common';
import type { Compiler } from '@tributary/plugin-data-sources-node';
import {
  type Database,
  findCurrentSnapshot,
  findDefinition,
  scanObjects,
  type SnapshotRef,
  type StoredObject,
} from '../datastore';
import { mapBatches } from '../streams';
import { hideFields } from './hideFields';

interface Pinned extends SnapshotRef {
  isLive: boolean;
  fields?: FieldSetting[];
}

/** The sources that a job reads, each pinned to its snapshot of the moment. */
export class Inputs {
  static async pin(db: Database, names: string[]): Promise<Inputs> {
    const inputs = new Inputs(db);
    for (const name of names) {
      const ref = { kind: 'DataSource', name } as const;
      const { definition } = (await findDefinition(db, ref)) ?? {};
      const snapshot = await findCurrentSnapshot(db, ref);
      if (snapshot && definition?.kind === 'DataSource') {
        inputs.#pinned.set(name, {
          ...snapshot,
          isLive: definition.spec.mode === 'live',
          fields: definition.spec.fields,
        });
      }
    }
    return inputs;
  }

  readonly #pinned = new Map<string, Pinned>();

  private constructor(private readonly db: Database) {}

  /** Refuses the definition at `place` unless it may read this source. */
  check(name: string, place: Compiler): void {
    const pinned =
      this.#pinned.get(name) ?? place.refuse(`there is no source '${name}'`);
    if (pinned.isLive) {
      place.refuse(
        `'${name}' is live and stores nothing to read. Use an imported source`,
      );
    }
  }

  /** An input with no snapshot is unknown, which must not pass for empty. */
  checkReady(): void {
    this.#pinned.forEach((_, name) => this.snapshotOf(name));
  }

  snapshotOf(name: string): SnapshotRef {
    const pinned = this.#pinned.get(name);
    if (!pinned?.snapshot) {
      throw new ConflictError(
        `The source '${name}' has not finished a run yet. Run it first`,
      );
    }
    return pinned;
  }

  /** Leaves out the fields that have been hidden since the snapshot was made. */
  scan(name: string): AsyncIterable<StoredObject[]> {
    const objects = scanObjects(this.db, this.snapshotOf(name));
    const fields = this.#pinned.get(name)?.fields;
    return fields?.some(({ hidden }) => hidden)
      ? mapBatches(objects, object => ({
          ...object,
          data: hideFields(object.data, fields),
        }))
      : objects;
  }
}
