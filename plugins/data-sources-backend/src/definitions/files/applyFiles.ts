import { ConflictError, InputError } from '@backstage/errors';
import {
  type Definition,
  describeRef,
  refOf,
} from '@tributary/plugin-data-sources-common';
import {
  type Database,
  listDefinitions,
  orphanDefinition,
  type StoredDefinition,
  type StoredFile,
} from '../../datastore';
import { type Change, changesNothing } from '../Change';
import type { DefinitionService } from '../DefinitionService';

/** Why each file that is left out does not load, by its origin. */
type Errors = Map<string, string>;

function keyOf(definition: Definition): string {
  return describeRef(refOf(definition));
}

/** The files that hold each definition. */
function holdersOf(files: StoredFile[]): Map<string, Set<string>> {
  const holders = new Map<string, Set<string>>();
  for (const { origin, definitions } of files) {
    for (const key of definitions.map(keyOf)) {
      holders.set(key, (holders.get(key) ?? new Set<string>()).add(origin));
    }
  }
  return holders;
}

/** The file that had a name first keeps it, so a stray copy stops nothing. */
function refuseDuplicates(
  holders: Map<string, Set<string>>,
  stored: Map<string, StoredDefinition>,
  errors: Errors,
): void {
  for (const [key, origins] of holders) {
    const owner = stored.get(key)?.status.origin;
    for (const origin of origins) {
      if (origins.size > 1 && origin !== owner && !errors.has(origin)) {
        errors.set(
          origin,
          `${key} is in ${[...origins].join(' and in ')}. Remove or rename one`,
        );
      }
    }
  }
}

/** Files may need each other, so all are saved at once, less each that is refused. */
async function saveSoundFiles(
  tx: Database,
  changes: Change[],
  service: DefinitionService,
  errors: Errors,
): Promise<void> {
  for (;;) {
    const turn: { origin?: string } = {};
    const sound = changes.filter(({ origin = '' }) => !errors.has(origin));
    try {
      await tx.transaction(attempt =>
        service.saveWithin(attempt, sound, {
          author: 'configuration',
          onTurn: change => {
            turn.origin = change.origin;
          },
        }),
      );
      return;
    } catch (error) {
      if (
        !turn.origin ||
        !(error instanceof InputError || error instanceof ConflictError)
      ) {
        throw error;
      }
      errors.set(turn.origin, error.message);
    }
  }
}

/** Brings the definitions in line with the files, and gives those with their errors. */
export async function applyFiles(
  tx: Database,
  files: StoredFile[],
  service: DefinitionService,
): Promise<StoredFile[]> {
  const stored = new Map(
    (await listDefinitions(tx)).map(one => [keyOf(one.definition), one]),
  );
  const errors: Errors = new Map(
    files.flatMap(({ origin, readError }) =>
      readError ? [[origin, readError]] : [],
    ),
  );
  const holders = holdersOf(files);
  refuseDuplicates(holders, stored, errors);

  // Two locations may match one file.
  const distinct = new Map(files.map(file => [file.origin, file.definitions]));
  const changes = [...distinct]
    .flatMap(([origin, definitions]) =>
      definitions.map(definition => ({ definition, origin })),
    )
    .filter(
      change => !changesNothing(stored.get(keyOf(change.definition)), change),
    );
  await saveSoundFiles(tx, changes, service, errors);

  for (const [key, { definition, status }] of stored) {
    if (
      status.origin &&
      !status.orphaned &&
      !holders.has(key) &&
      !errors.has(status.origin)
    ) {
      await orphanDefinition(tx, refOf(definition));
    }
  }
  return files.map(file => ({ ...file, error: errors.get(file.origin) }));
}
