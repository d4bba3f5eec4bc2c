import { ConflictError } from '@backstage/errors';
import {
  type Definition,
  describeRef,
  refOf,
} from '@tributary/plugin-data-sources-common';
import type { StoredDefinition } from '../datastore';
import type { Secrets } from '../secrets';

export interface Change {
  definition: Definition;
  secrets?: Secrets;
  /** The file that it comes from. */
  origin?: string;
  /** Refuses the change unless this is the stored revision; 0 for none. */
  expectedRevision?: number;
}

/** Whether saving it would leave everything as it is. */
export function changesNothing(
  previous: StoredDefinition | undefined,
  { definition, origin, secrets = {} }: Change,
): boolean {
  return (
    JSON.stringify(definition) === JSON.stringify(previous?.definition) &&
    origin === previous?.status.origin &&
    !previous?.status.orphaned &&
    Object.keys(secrets).length === 0
  );
}

export function checkWritable(
  previous: StoredDefinition | undefined,
  change: Change,
): void {
  const subject = describeRef(refOf(change.definition));
  if (previous?.status.orphaned && !change.origin) {
    throw new ConflictError(
      `${subject} is read only, and gone from ${previous.status.origin}. Put it back there, or delete it`,
    );
  }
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
