import type { AuditorService } from '@backstage/backend-plugin-api';
import { describeRef, refOf } from '@tributary/plugin-data-sources-common';
import type { StoredDefinition } from '../datastore';

function keyOf({ definition }: StoredDefinition): string {
  return describeRef(refOf(definition));
}

/** Tells the auditor what a load of definitions files has changed or refused. */
export async function auditFileLoad(
  auditor: AuditorService,
  load: {
    before: StoredDefinition[];
    after: StoredDefinition[];
    /** The origins of the files that have a new error. */
    refused: string[];
  },
): Promise<void> {
  const severityLevel = 'medium';
  const before = new Map(load.before.map(one => [keyOf(one), one.status]));
  for (const stored of load.after) {
    const { revision, origin, orphaned } = stored.status;
    const old = before.get(keyOf(stored));
    if (revision !== old?.revision || orphaned !== old.orphaned) {
      const event = await auditor.createEvent({
        eventId: orphaned ? 'file-orphan' : 'file-save',
        severityLevel,
        meta: { ...refOf(stored.definition), origin, savedRevision: revision },
      });
      await event.success();
    }
  }
  for (const origin of load.refused) {
    const event = await auditor.createEvent({
      eventId: 'file-save',
      severityLevel,
      meta: { origin },
    });
    // The cause may quote the file.
    await event.fail({ error: new Error('The file was refused') });
  }
}
