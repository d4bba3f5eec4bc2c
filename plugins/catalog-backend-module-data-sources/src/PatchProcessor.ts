import type { LoggerService } from '@backstage/backend-plugin-api';
import { type Entity, stringifyEntityRef } from '@backstage/catalog-model';
import { toError } from '@backstage/errors';
import {
  type CatalogProcessor,
  type CatalogProcessorCache,
  type CatalogProcessorEmit,
  processingResult,
} from '@backstage/plugin-catalog-node';
import { patchSchema } from '@tributary/plugin-data-sources-common';
import { applyPatches } from './applyPatches';
import type { PatchIndex } from './PatchIndex';

/** The key by which an entity is processed again, without its file being read again. */
export function refreshKeyOf(entityRef: string): string {
  return `data-sources:${entityRef}`;
}

/** Applies workflows' patches. It never throws, which would freeze the owner's edits. */
export class PatchProcessor implements CatalogProcessor {
  constructor(
    private readonly options: {
      index: Pick<PatchIndex, 'patchesOf'>;
      logger: LoggerService;
    },
  ) {}

  getProcessorName(): string {
    return 'DataSourcesPatchProcessor';
  }

  async preProcessEntity(
    entity: Entity,
    _location: unknown,
    emit: CatalogProcessorEmit,
    _origin: unknown,
    cache: CatalogProcessorCache,
  ): Promise<Entity> {
    const { index, logger } = this.options;
    const entityRef = stringifyEntityRef(entity);
    const warn = (error: unknown): void =>
      logger.warn(
        `A patch of ${entityRef} is left out: ${toError(error).message}`,
      );
    emit(processingResult.refresh(refreshKeyOf(entityRef)));

    try {
      // While Tributary's backend is away, the entity keeps the patches that it had.
      const patches =
        (await index.patchesOf(entityRef)) ??
        patchSchema.array().parse((await cache.get('patches')) ?? []);
      if (patches.length === 0) {
        return entity;
      }
      await cache.set('patches', patches);
      return await applyPatches(entity, patches, warn);
    } catch (error) {
      warn(error);
      return entity;
    }
  }
}
