import {
  type Compiler,
  IncompleteReadError,
} from '@tributary/plugin-data-sources-node';
import type { PaginationOf } from './paginationSchema';
import type { Paging } from './Paging';
import { compileParameters } from './parameters';

export function cursorPaging(
  config: PaginationOf<'cursor'>,
  compiler: Compiler,
): Paging {
  const { sized, at, hasMore } = compileParameters(config, compiler);
  const next = compiler.at('next').expression(config.next);
  return {
    first: sized,
    async next(page) {
      const more = await hasMore(page);
      if (more === false) {
        return undefined;
      }
      const cursor = (await next.evaluate(page.scope)) ?? '';
      if (cursor !== '' && cursor !== false) {
        // A cursor that is a number is most often an offset by another name.
        return {
          call: at(page.call, cursor),
          positional: /^\d+$/.test(`${cursor}`),
        };
      }
      if (more) {
        throw new IncompleteReadError(
          `The API has more, but \`${next.source}\` gives no cursor. Correct pagination.next`,
        );
      }
      return undefined;
    },
  };
}
