import { ConflictError, InputError, NotFoundError } from '@backstage/errors';
import {
  type DatasetDefinition,
  type Definition,
  type DefinitionRef,
  describeRef,
  refOf,
} from '@tributary/plugin-data-sources-common';
import { isDeepStrictEqual } from 'node:util';
import {
  type Database,
  deleteDefinition,
  findDefinition,
  listDependents,
  queueRunAfterChange,
  retireDataset,
  type StoredDefinition,
  withDefinitionsLocked,
  writeDataset,
  writeDefinition,
} from '../datastore';
import { checkSchedule, createJob, type Engine, msUntilDue } from '../runs';
import type { Secrets, SecretStore } from '../secrets';
import { dependenciesOf } from './dependenciesOf';

export interface Change {
  definition: Definition;
  secrets?: Secrets;
  /** The file that it comes from. */
  origin?: string;
  /** Refuses the change unless this is the stored revision; 0 for none. */
  expectedRevision?: number;
}

/** Names the definition in whatever refuses it. */
async function about<T>(subject: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${subject}: ${error.message}`)
      : error;
  }
}

function checkWritable(
  previous: StoredDefinition | undefined,
  change: Change,
): void {
  const subject = describeRef(refOf(change.definition));
  if (previous?.status.origin && !change.origin) {
    throw new ConflictError(
      `${subject} is read only, because it comes from ${previous.status.origin}. Change it there`,
    );
  }
  if (previous && !previous.status.origin && change.origin) {
    throw new ConflictError(
      `${subject} was made through the API. Delete that one, or rename this one`,
    );
  }
  const revision = previous?.status.revision ?? 0;
  if ((change.expectedRevision ?? revision) !== revision) {
    const event = previous
      ? `saved by ${previous.status.updatedBy}`
      : 'deleted';
    throw new ConflictError(
      `${subject} has been ${event} since you read it. Load it again, and redo your change`,
    );
  }
}

/** The one way in which definitions are saved and deleted. */
export class DefinitionService {
  constructor(
    private readonly engine: Engine,
    private readonly secrets: SecretStore,
  ) {}

  /** Saves all of the changes, in any order, or none. */
  save(changes: Change[], author: string): Promise<void> {
    return withDefinitionsLocked(this.engine.db, async tx => {
      const written = [];
      for (const change of changes) {
        const ref = refOf(change.definition);
        const previous = await findDefinition(tx, ref);
        checkWritable(previous, change);
        const isChanged = await about(describeRef(ref), () =>
          this.#write(tx, change, previous, author),
        );
        if (isChanged) {
          written.push({ ref, previous, definition: change.definition });
        }
      }

      // Checked only now, so that the changes may name each other.
      for (const { ref, definition, previous } of written) {
        await about(describeRef(ref), () => this.#check(tx, ref));
        if (definition.kind === 'Integration') {
          await this.#checkDependents(tx, ref);
        } else if (runsWhenSaved(definition, previous?.definition)) {
          const dataset = { kind: definition.kind, name: ref.name };
          await queueRunAfterChange(tx, dataset, 'save');
        }
      }
    });
  }

  delete(ref: DefinitionRef): Promise<void> {
    return withDefinitionsLocked(this.engine.db, async tx => {
      const stored = await findDefinition(tx, ref);
      if (!stored) {
        throw new NotFoundError(`There is no ${describeRef(ref)}`);
      }
      checkWritable(stored, { definition: stored.definition });
      const dependents = await listDependents(tx, ref);
      if (dependents.length > 0) {
        throw new ConflictError(
          `${describeRef(ref)} is used by ${dependents.map(describeRef).join(', ')}. Change or delete those first`,
        );
      }
      await deleteDefinition(tx, ref);
      await retireDataset(tx, ref);
    });
  }

  /** Gives false, and writes nothing, when nothing has changed. */
  async #write(
    tx: Database,
    { definition, secrets, origin }: Change,
    previous: StoredDefinition | undefined,
    author: string,
  ): Promise<boolean> {
    if (
      JSON.stringify(definition) === JSON.stringify(previous?.definition) &&
      origin === previous?.status.origin &&
      Object.keys(secrets ?? {}).length === 0
    ) {
      return false;
    }
    await writeDefinition(tx, {
      definition,
      dependencies: dependenciesOf(definition),
      revision: (previous?.status.revision ?? 0) + 1,
      author,
      origin,
      secrets:
        definition.kind === 'Integration'
          ? this.secrets.seal({
              name: definition.metadata.name,
              needs: this.engine.connectors.checkedNeedsOf(definition, origin),
              previous,
              entered: secrets,
            })
          : undefined,
    });
    if (definition.kind !== 'Integration') {
      await writeTiming(tx, definition, previous?.definition);
    }
    return true;
  }

  async #check(tx: Database, ref: DefinitionRef): Promise<void> {
    const definition = (await findDefinition(tx, ref))?.definition;
    if (definition && definition.kind !== 'Integration') {
      await createJob(definition, { ...this.engine, db: tx });
    }
  }

  async #checkDependents(tx: Database, ref: DefinitionRef): Promise<void> {
    for (const dependent of await listDependents(tx, ref)) {
      await about(describeRef(dependent), () => this.#check(tx, dependent));
    }
  }
}

function runsWhenSaved(
  definition: DatasetDefinition,
  previous?: Definition,
): boolean {
  return definition.kind === 'Workflow' || !previous?.spec.active;
}

/** An edit that leaves the schedule alone also leaves the next run's time. */
async function writeTiming(
  tx: Database,
  { kind, metadata, spec }: DatasetDefinition,
  previous?: Definition,
): Promise<void> {
  const { active = false, schedule } = spec;
  if (
    previous &&
    active === (previous.spec.active ?? false) &&
    isDeepStrictEqual(schedule, previous.spec.schedule)
  ) {
    return;
  }
  checkSchedule(schedule);
  await writeDataset(tx, {
    kind,
    name: metadata.name,
    active,
    timing:
      active && schedule
        ? { schedule, msUntilDue: msUntilDue(schedule, new Date()) }
        : undefined,
  });
}
