import type { EventsService } from '@backstage/plugin-events-node';
import { z } from 'zod';
import { addCatalogError, type Database } from '../datastore';
import { shorten } from '../expressions';
import { limits } from '../limits';

// `CATALOG_ERRORS_TOPIC` of the catalog backend, which a plugin must not import.
const TOPIC = 'experimental.catalog.errors';

const eventSchema = z.object({
  entity: z.string(),
  location: z.string().includes('/data-sources/workflows/'),
  errors: z.array(
    z.object({
      message: z.string().default('The catalog refuses it; its log says why'),
    }),
  ),
});

/** Notes the errors that the catalog raises for the entities of workflows. */
export function listenToCatalogErrors(
  events: EventsService,
  db: Database,
): Promise<void> {
  return events.subscribe({
    id: 'catalog-errors',
    topics: [TOPIC],
    async onEvent({ eventPayload }) {
      const { data } = eventSchema.safeParse(eventPayload);
      if (data) {
        const message = data.errors.map(error => error.message).join('; ');
        await addCatalogError(
          db,
          data.entity.toLowerCase(),
          shorten(message, limits.messageLength),
        );
      }
    },
  });
}
