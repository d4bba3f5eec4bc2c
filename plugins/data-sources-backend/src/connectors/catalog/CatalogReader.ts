import type { AuthService } from '@backstage/backend-plugin-api';
import type { Entity } from '@backstage/catalog-model';
import type { CatalogService } from '@backstage/plugin-catalog-node';

export type EntityFilter = Record<string, string[]>;

/** Reads the catalog as this plugin. */
export class CatalogReader {
  constructor(
    private readonly options: { auth: AuthService; catalog: CatalogService },
  ) {}

  /** The names and annotations of these entities, in order. */
  async find(entityRefs: string[]): Promise<Array<Entity | undefined>> {
    if (entityRefs.length === 0) {
      return [];
    }
    const { auth, catalog } = this.options;
    const { items } = await catalog.getEntitiesByRefs(
      { entityRefs, fields: ['metadata.name', 'metadata.annotations'] },
      { credentials: await auth.getOwnServiceCredentials() },
    );
    return items;
  }

  async *stream(filter: EntityFilter[]): AsyncGenerator<Entity[]> {
    const { auth, catalog } = this.options;
    yield* catalog.streamEntities(
      { filter, pageSize: 500 },
      { credentials: await auth.getOwnServiceCredentials() },
    );
  }
}
