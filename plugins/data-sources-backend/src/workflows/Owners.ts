import { ANNOTATION_LOCATION, type Entity } from '@backstage/catalog-model';
import { WORKFLOW_ANNOTATION } from '@tributary/plugin-data-sources-common';
import type { CatalogReader } from '../connectors';
import {
  type Database,
  findMakers,
  findUnpublished,
  isPatchId,
} from '../datastore';
import type { JobContext } from '../pipeline';

interface Rival {
  owner: string;
  isWorkflow: boolean;
}

/** Finds out who else has the refs that a workflow makes. */
export class Owners {
  /** Whether another workflow had any of the refs asked about. */
  hasMetWorkflow = false;
  #isCatalogAway = false;

  constructor(
    private readonly options: {
      db: Database;
      catalog: CatalogReader;
      workflow: string;
      context: JobContext;
    },
  ) {}

  /** Asks only about refs that are new, or that the catalog has not taken from us. */
  async findOthers(ids: string[]): Promise<Map<string, Rival>> {
    const { db, workflow, context } = this.options;
    const refs = ids.filter(id => !isPatchId(id));
    const fresh = refs.filter(
      ref => context.previousOriginOf?.(ref) === undefined,
    );
    const doubted = [
      ...new Set([...fresh, ...(await findUnpublished(db, refs))]),
    ];

    const rivals = new Map<string, Rival>();
    for (const [index, entity] of (
      await this.findEntities(doubted)
    )?.entries() ?? []) {
      const annotations = entity?.metadata.annotations ?? {};
      if (entity && !annotations[WORKFLOW_ANNOTATION]) {
        rivals.set(doubted[index], {
          owner: annotations[ANNOTATION_LOCATION] ?? 'another provider',
          isWorkflow: false,
        });
      }
    }
    for (const maker of await findMakers(db, fresh)) {
      if (maker.workflow !== workflow) {
        this.hasMetWorkflow = true;
        rivals.set(maker.key, {
          owner: `the workflow '${maker.workflow}'`,
          isWorkflow: true,
        });
      }
    }
    return rivals;
  }

  /** Gives nothing while the catalog is away. The publisher looks again in any case. */
  async findEntities(
    refs: string[],
  ): Promise<Array<Entity | undefined> | undefined> {
    if (this.#isCatalogAway) {
      return undefined;
    }
    return this.options.catalog.find(refs).catch(() => {
      this.#isCatalogAway = true;
      return undefined;
    });
  }
}
