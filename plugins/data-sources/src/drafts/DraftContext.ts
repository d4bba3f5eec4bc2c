import type { JsonValue } from '@backstage/types';
import { createContext, useContext } from 'react';
import type { Draft, Path } from './paths';

export interface DraftEditing {
  draft: Draft;
  isNew: boolean;
  isReadOnly: boolean;
  update(edit: (draft: Draft) => Draft): void;
  set(path: Path, value: JsonValue | undefined): void;
  /** Notes a box whose text has not reached the draft, which bars saving. */
  setTextError(label: string, error: string | undefined): void;
}

export const DraftContext = createContext<DraftEditing | undefined>(undefined);

export function useDraft(): DraftEditing {
  const editing = useContext(DraftContext);
  if (!editing) {
    throw new Error('useDraft needs a DraftContext');
  }
  return editing;
}
