import { InputError } from '@backstage/errors';
import {
  type DataSource,
  describeRef,
  type FieldChange,
  refOf,
} from '@tributary/plugin-data-sources-common';
import { type Database, findDefinition, listDependents } from '../../datastore';

const MOST_LISTED = 50;

/** Adds to each vanished field the definitions that mention its name. */
export async function withUsers(
  db: Database,
  source: DataSource,
  changes: Array<Omit<FieldChange, 'usedBy'>>,
): Promise<FieldChange[]> {
  const texts = new Map<string, string>();
  if (changes.some(({ change }) => change === 'vanished')) {
    for (const ref of await listDependents(db, refOf(source))) {
      const stored = await findDefinition(db, ref);
      texts.set(
        describeRef(ref),
        JSON.stringify(stored?.definition.spec ?? {}),
      );
    }
  }
  const usersOf = (path: string): string[] => {
    const name = path.replace(/.*\./, '').replace(/\W/g, '.');
    // Not followed by `":`, which would make it a key of the definition.
    const mention = new RegExp(`\\b${name}\\b(?!":)`);
    return [...texts]
      .filter(([, text]) => mention.test(text))
      .map(([ref]) => ref);
  };
  return changes
    .toSorted((a, b) => b.change.localeCompare(a.change))
    .slice(0, MOST_LISTED)
    .map(({ path, change }) => ({
      path,
      change,
      usedBy: change === 'vanished' ? usersOf(path) : [],
    }));
}

export function refuseFieldChanges(changes: FieldChange[]): never {
  const listed = changes.slice(0, 10).map(({ path, change, usedBy }) => {
    const users = usedBy.length ? ` (used by ${usedBy.join(', ')})` : '';
    return `${path} ${change === 'retyped' ? 'changed type' : change}${users}`;
  });
  throw new InputError(
    `The fields have changed: ${listed.join('; ')}. The last snapshot stays until someone accepts that, since onFieldChange is fail`,
  );
}
