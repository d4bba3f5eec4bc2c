import { useState } from 'react';
import useDebounce from 'react-use/esm/useDebounce';

/** Follows a value once typing has paused. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useDebounce(() => setSettled(value), 250, [value]);
  return settled;
}
