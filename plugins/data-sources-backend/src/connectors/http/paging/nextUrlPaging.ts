import {
  type Compiler,
  IncompleteReadError,
} from '@tributary/plugin-data-sources-node';
import { followUrl } from './followUrl';
import type { PaginationOf } from './paginationSchema';
import type { Paging } from './Paging';

export function nextUrlPaging(
  config: PaginationOf<'nextUrl'>,
  compiler: Compiler,
): Paging {
  const next = compiler.at('next').expression(config.next);
  return {
    async next(page) {
      const link = await next.evaluate(page.scope);
      if (!link) {
        return undefined;
      }
      if (typeof link !== 'string') {
        throw new IncompleteReadError(
          `pagination.next must give a URL, but \`${next.source}\` does not`,
        );
      }
      return { call: followUrl(page, link), positional: true };
    },
  };
}
