import {
  type Entity,
  entityEnvelopeSchemaValidator,
} from '@backstage/catalog-model';
import { ResponseError } from '@backstage/errors';
import type {
  EntityProvider,
  EntityProviderConnection,
} from '@backstage/plugin-catalog-node';
import {
  type DataSourcesClient,
  type Publication,
  WORKFLOW_ANNOTATION,
} from '@tributary/plugin-data-sources-common';

const parseEnvelope = entityEnvelopeSchemaValidator();

interface Options {
  client: Pick<
    DataSourcesClient,
    'claimPublication' | 'acknowledgePublication' | 'reconcilePublications'
  >;
  /** The entities that the catalog has now, in the order of the refs. */
  findEntities(entityRefs: string[]): Promise<Array<Entity | undefined>>;
}

/**
 * Publishes the entities of all workflows as small deltas. It keeps no state,
 * and removes only on a tombstone, so an emptied database wipes nothing.
 */
export class DataSourcesEntityProvider implements EntityProvider {
  readonly #connection = Promise.withResolvers<EntityProviderConnection>();
  #draining?: Promise<void>;
  #isDrainWanted = false;

  constructor(private readonly options: Options) {}

  /** Never change this: the catalog deletes the entities of names it lost. */
  getProviderName(): string {
    return 'data-sources';
  }

  async connect(connection: EntityProviderConnection): Promise<void> {
    this.#connection.resolve(connection);
  }

  /** Publishes all that waits. A call during another joins it. */
  publish(): Promise<void> {
    this.#isDrainWanted = true;
    this.#draining ??= this.#drain();
    return this.#draining;
  }

  /** Offers every entity again, which refills an emptied catalog. */
  async reconcile(): Promise<void> {
    await this.options.client.reconcilePublications();
    await this.publish();
  }

  async #drain(): Promise<void> {
    try {
      const connection = await this.#connection.promise;
      while (this.#isDrainWanted) {
        this.#isDrainWanted = false;
        const publication = await this.options.client.claimPublication();
        if (publication.claim) {
          await this.#apply(publication, connection);
          await this.#acknowledge(publication.claim);
          this.#isDrainWanted = true;
        }
      }
    } finally {
      this.#draining = undefined;
    }
  }

  async #apply(
    { upserts, tombstones }: Publication,
    connection: EntityProviderConnection,
  ): Promise<void> {
    const current = await this.options.findEntities(
      upserts.map(({ entityRef }) => entityRef),
    );
    // With a locationKey, a file that is registered later would lose to us.
    // Without one we would take over another provider's entity, so look first.
    const added = upserts
      .filter((_, index) => isFreeOrOurs(current[index]))
      .map(({ entity }) => ({ entity: parseEnvelope(entity) }));
    const removed = tombstones.map(entityRef => ({ entityRef }));
    await connection.applyMutation({ type: 'delta', added, removed });
  }

  async #acknowledge(claim: string): Promise<void> {
    try {
      await this.options.client.acknowledgePublication({ claim });
    } catch (error) {
      if (!(error instanceof ResponseError && error.statusCode === 409)) {
        throw error;
      }
      // We were too slow, and may have applied old states over newer ones.
      await this.options.client.reconcilePublications();
    }
  }
}

function isFreeOrOurs(entity: Entity | undefined): boolean {
  return !entity || Boolean(entity.metadata.annotations?.[WORKFLOW_ANNOTATION]);
}
