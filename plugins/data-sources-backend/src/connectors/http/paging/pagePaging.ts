import type { Compiler } from '@tributary/plugin-data-sources-node';
import type { Call } from '../messages';
import type { PaginationOf } from './paginationSchema';
import type { Paging, ReadPage } from './Paging';
import { compileParameters, goesOn } from './parameters';

export function pagePaging(
  config: PaginationOf<'page'>,
  compiler: Compiler,
): Paging {
  const { sized, at, hasMore } = compileParameters(config, compiler);
  const { first = 1 } = config;

  function* after(page: ReadPage, total = 0): Generator<Call> {
    const pages = total / (page.received / (page.index + 1));
    for (let index = page.index + 2; page.received && index < pages; index++) {
      yield at(page.call, first + index);
    }
  }

  return {
    first: call => at(sized(call), first),
    async next(page, total) {
      return goesOn(page, { more: await hasMore(page), total })
        ? {
            call: at(page.call, first + page.index + 1),
            positional: true,
            after: after(page, total),
          }
        : undefined;
    },
  };
}
