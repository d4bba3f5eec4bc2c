import type {
  DataSource,
  Workflow,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import type { Dataset } from '../datasets/Dataset';
import type { DraftEditing } from './DraftContext';
import { draftOf } from './envelope';
import { type Draft, isSame, setAt } from './paths';

export interface DraftState<T = DataSource | Workflow> extends DraftEditing {
  isDirty: boolean;
  /** The saved version that the edits began from. */
  base?: Dataset;
  textError?: string;
  /** Throws if what is on the screen is no definition. */
  check(draft: Draft): T;
  restart(from: Dataset): void;
}

export function useDraftState<T>(
  saved: Dataset | undefined,
  blank: Draft,
  checkDraft: (draft: Draft) => T,
): DraftState<T> {
  const [base, setBase] = useState(saved);
  const start = base ? draftOf(base) : blank;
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
