import { InputError } from '@backstage/errors';
import {
  type Definition,
  type DefinitionRef,
  describeRef,
  refOf,
} from '@tributary/plugin-data-sources-common';
import { type Database, findDefinition, listDependents } from '../datastore';
import { dependenciesOf } from './dependenciesOf';

function modeOf(definition: Definition): string | undefined {
  return definition.kind === 'DataSource'
    ? (definition.spec.mode ?? 'imported')
    : undefined;
}

async function checkNoCycle(
  tx: Database,
  definition: Definition,
): Promise<void> {
  const inputs = new Set(dependenciesOf(definition).map(describeRef));
  const start = refOf(definition);
  const trails = new Map<string, DefinitionRef[]>([
    [describeRef(start), [start]],
  ]);
  for (const [reader, trail] of trails) {
    if (inputs.has(reader)) {
      const circle = [start, ...trail].map(({ name }) => name).join(' reads ');
      throw new InputError(`spec: from goes in a circle: ${circle}`);
    }
    for (const dependent of await listDependents(tx, trail[0])) {
      if (!trails.has(describeRef(dependent))) {
        trails.set(describeRef(dependent), [dependent, ...trail]);
      }
    }
  }
}

/** Refuses what is wrong only in the light of what was saved before, and elsewhere. */
export async function checkChange(
  tx: Database,
  definition: Definition,
  previous?: Definition,
): Promise<void> {
  if (previous && modeOf(previous) !== modeOf(definition)) {
    throw new InputError(
      `spec.mode: is ${modeOf(previous)}, and fixed once saved. Make a new source`,
    );
  }
  await checkNoCycle(tx, definition);

  const known = new Set(previous && dependenciesOf(previous).map(describeRef));
  for (const ref of dependenciesOf(definition)) {
    if (
      !known.has(describeRef(ref)) &&
      (await findDefinition(tx, ref))?.status.archivedAt
    ) {
      throw new InputError(
        `spec: ${describeRef(ref)} is archived, and cannot be picked for anything new. Restore it first`,
      );
    }
  }
}
