import type { Compiler, Scope } from '@tributary/plugin-data-sources-node';
import { describeItem, ExpressionError } from '../expressions';
import type { Item } from './Job';

/** Changes an item, or drops it by giving nothing. */
export type Transform = <T extends Pick<Item, 'data' | 'variables'>>(
  item: T,
) => Promise<T | undefined>;

export function scopeOf({
  data,
  variables,
}: Pick<Item, 'data' | 'variables'>): Scope {
  return { item: data, variables };
}

/** Compiles a `filter` or `map`, which sources and workflows have alike. */
export function compileTransform(
  step: { filter?: string; map?: string },
  compiler: Compiler,
): Transform {
  if (step.filter !== undefined) {
    const filter = compiler.at('filter').expression(step.filter);
    return async item =>
      (await filter.test(scopeOf(item))) ? item : undefined;
  }

  const map = compiler.at('map').expression(step.map ?? '$');
  return async item => {
    const data = await map.evaluate(scopeOf(item));
    if (data === undefined || data === null) {
      throw new ExpressionError(
        `\`${map.source}\` gives nothing for ${describeItem(item.data)}. To drop such items, put a filter before it`,
      );
    }
    return { ...item, data };
  };
}
