import { useState } from 'react';

/**
 * Keeps what is being typed, such as half a list, for as long as `value` is
 * what the typing gave. A value from elsewhere replaces it.
 */
export function useDraft<TValue, TDraft>(options: {
  value: TValue;
  onChange(value: TValue): void;
  toDraft(value: TValue): TDraft;
  toValue(draft: TDraft): TValue;
}): [TDraft, (draft: TDraft) => void] {
  const { value, onChange, toDraft, toValue } = options;
  const [draft, setDraft] = useState(() => toDraft(value));
  const isCurrent = JSON.stringify(toValue(draft)) === JSON.stringify(value);
  return [
    isCurrent ? draft : toDraft(value),
    next => {
      setDraft(next);
      onChange(toValue(next));
    },
  ];
}
