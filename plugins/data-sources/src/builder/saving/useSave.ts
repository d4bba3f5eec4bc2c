import { useApi } from '@backstage/core-plugin-api';
import { ResponseError, toError } from '@backstage/errors';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type {
  SourceResource,
  Usage,
} from '@tributary/plugin-data-sources-common';
import { dataSourcesApiRef } from '../../api/dataSourcesApiRef';
import type { DraftState } from '../draft/useDraftState';

/** What a person has already agreed to. */
export interface Consent {
  isReviewed?: boolean;
  /** The revision to replace, if not the one that the edits began from. */
  revision?: number;
}

/** What stopped a save, if anything. */
export interface Obstacle {
  dependents?: Usage[];
  /** What someone else saved in the meantime. */
  theirs?: SourceResource;
  error?: Error;
}

export type Saving = UseMutationResult<Obstacle, Error, Consent>;

export function useSave(
  { draft, base, check }: DraftState,
  onSaved: (source: SourceResource) => void,
): Saving {
  const api = useApi(dataSourcesApiRef);

  async function save({ isReviewed, revision }: Consent): Promise<Obstacle> {
    const body = check(draft);
    const { name } = body.metadata;
    if (base && name !== base.metadata.name) {
      throw new Error(
        `The name is fixed: change it back to ${base.metadata.name}.`,
      );
    }
    if (base && !isReviewed) {
      const { items } = await api.listSourceUsage({ name, limit: 1000 });
      if (items.length > 0) {
        return { dependents: items };
      }
    }
    const expected = revision ?? base?.status.revision ?? 0;
    try {
      onSaved(await api.putSource({ name, body, ifMatch: String(expected) }));
      return {};
    } catch (error) {
      const isConflict =
        error instanceof ResponseError && error.statusCode === 409;
      const theirs =
        isConflict && (await api.getSource({ name }).catch(() => undefined));
      if (!theirs || theirs.status.revision === expected) {
        throw error;
      }
      if (!base) {
        throw new Error(
          `A source is already named ${name}. Choose another technical name.`,
        );
      }
      return { theirs };
    }
  }

  return useMutation({
    // A refusal stays on the page, beside what is to be corrected.
    mutationFn: consent =>
      save(consent).catch(error => ({ error: toError(error) })),
  });
}
