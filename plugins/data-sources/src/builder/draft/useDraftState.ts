import type {
  DataSource,
  SourceResource,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { checkDraft } from './checkDraft';
import type { DraftEditing } from './DraftContext';
import { draftOf, newDraft } from './edits';
import { type Draft, isSame, setAt } from './paths';

export interface DraftState extends DraftEditing {
  isDirty: boolean;
  /** The saved version that the edits began from. */
  base?: SourceResource;
  textError?: string;
  /** Throws if what is on the screen is no definition. */
  check(draft: Draft): DataSource;
  restart(from: SourceResource): void;
}

export function useDraftState(
  saved: SourceResource | undefined,
  integration: string | undefined,
): DraftState {
  const [base, setBase] = useState(saved);
  const start = base ? draftOf(base) : newDraft(integration);
  const [draft, update] = useState(start);
  const [textErrors, setTextErrors] = useState<Draft>({});
  const [textError] = Object.entries(textErrors).map(
    ([label, error]) => `${label}: ${error}`,
  );
  return {
    draft,
    base,
    textError,
    isNew: !base,
    isReadOnly: base?.status.origin !== undefined,
    isDirty: Boolean(textError) || !isSame(draft, start),
    update,
    set: (path, value) => update(old => setAt(old, path, value)),
    setTextError: (label, error) =>
      setTextErrors(old =>
        old[label] === error ? old : setAt(old, [label], error),
      ),
    check(candidate) {
      if (textError) {
        throw new Error(textError);
      }
      return checkDraft(candidate);
    },
    restart(from) {
      setBase(from);
      update(draftOf(from));
    },
  };
}
