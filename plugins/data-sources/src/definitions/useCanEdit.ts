import { useCan } from '../access/useCan';
import { KINDS, type Resource } from './kinds';

/** A definition from a file is changed in that file. */
export function useCanEdit({ kind, status }: Resource): boolean {
  return useCan()(KINDS[kind].manage) && status.origin === undefined;
}
