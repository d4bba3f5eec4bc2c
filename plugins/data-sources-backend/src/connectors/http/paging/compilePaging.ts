import type { Compiler } from '@tributary/plugin-data-sources-node';
import { cursorPaging } from './cursorPaging';
import { linkPaging } from './linkPaging';
import { nextUrlPaging } from './nextUrlPaging';
import { offsetPaging } from './offsetPaging';
import { pagePaging } from './pagePaging';
import type { Pagination } from './paginationSchema';
import type { Paging, ReadPage } from './Paging';

export type KnownPagination = Exclude<Pagination, { type: 'auto' }>;

export interface CompiledPaging extends Paging {
  config: KnownPagination;
  /** How many records the API says that the list has. */
  totalOf(page: ReadPage): Promise<number | undefined>;
}

function strategyOf(config: KnownPagination, compiler: Compiler): Paging {
  switch (config.type) {
    case 'link':
      return linkPaging;
    case 'nextUrl':
      return nextUrlPaging(config, compiler);
    case 'cursor':
      return cursorPaging(config, compiler);
    case 'page':
      return pagePaging(config, compiler);
    case 'offset':
      return offsetPaging(config, compiler);
    default:
      return { next: async () => undefined };
  }
}

export function compilePaging(
  config: KnownPagination,
  place: Compiler,
): CompiledPaging {
  const compiler = place.withVariables('headers', 'records');
  const total = config.total && compiler.at('total').expression(config.total);
  return {
    ...strategyOf(config, compiler),
    config,
    async totalOf({ scope }) {
      const value = total && (await total.evaluate(scope));
      return /^\d+$/.test(`${value}`) ? Number(value) : undefined;
    },
  };
}
