import type { Compiler } from '@tributary/plugin-data-sources-node';
import type { Call } from '../messages';
import type { PaginationOf } from './paginationSchema';
import type { Paging, ReadPage } from './Paging';
import { compileParameters, goesOn } from './parameters';

export function offsetPaging(
  config: PaginationOf<'offset'>,
  compiler: Compiler,
): Paging {
  const { sized, at, hasMore } = compileParameters(config, compiler);

  function* after(page: ReadPage, total = 0): Generator<Call> {
    const size = page.records.length;
    for (
      let offset = page.received + size;
      size && offset < total;
      offset += size
    ) {
      yield at(page.call, offset);
    }
  }

  return {
    first: call => at(sized(call), 0),
    async next(page, total) {
      // By the records received: a server may lower the page size unasked.
      return goesOn(page, { more: await hasMore(page), total })
        ? {
            call: at(page.call, page.received),
            positional: true,
            after: after(page, total),
          }
        : undefined;
    },
  };
}
