import type { Item } from '../pipeline';
import type { Partition } from './Partition';

/** One page of one list. */
export interface Position {
  list: symbol;
  page: number;
  /** The item that the list was read for, if it has an identity. */
  under?: Pick<SourceItem, 'origin' | 'position'>;
}

export interface SourceItem extends Item {
  partition: Partition;
  position: Position;
  /** Whether it stands for the deletion of what it once gave. */
  isTombstone?: boolean;
  /** Whether `origin` names this very item, and not one that it is under. */
  hasOwnOrigin?: boolean;
}

/** Whether these are two pages of one list, or are under two such pages. */
export function areTwoPages(first: Position, second: Position): boolean {
  if (first.list === second.list) {
    return first.page !== second.page;
  }
  return Boolean(
    first.under &&
    first.under.origin === second.under?.origin &&
    areTwoPages(first.under.position, second.under.position),
  );
}
