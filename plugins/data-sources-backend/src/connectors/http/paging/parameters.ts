import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import type { Compiler } from '@tributary/plugin-data-sources-node';
import type { Call } from '../messages';
import type { ReadPage } from './Paging';
import type { PaginationOf } from './paginationSchema';

type Parameterised = PaginationOf<'cursor' | 'page' | 'offset'>;

/** Sets one query parameter, and leaves the others spelled as they were. */
export function withQuery(url: URL, name: string, value: string): URL {
  const pair = `${encodeURIComponent(name)}=${encodeURIComponent(value)}`;
  const pairs = url.search.slice(1).split('&').filter(Boolean);
  const at = pairs.findIndex(text => new URLSearchParams(text).has(name));
  const changed = new URL(url);
  changed.search = (at < 0 ? [...pairs, pair] : pairs.with(at, pair)).join('&');
  return changed;
}

/** A copy of `target` with `value` at `path`. */
export function withField(
  target: JsonValue | undefined,
  [key, ...rest]: string[],
  value: JsonValue,
): JsonValue {
  const object = isJsonObject(target) ? target : {};
  return key === undefined
    ? value
    : { ...object, [key]: withField(object[key], rest, value) };
}

function withParameter(
  call: Call,
  place: Parameterised['in'],
  name: string,
  value: JsonValue,
): Call {
  if (place === 'body') {
    return { ...call, body: withField(call.body, name.split('.'), value) };
  }
  const text = typeof value === 'object' ? JSON.stringify(value) : `${value}`;
  return place === 'header'
    ? { ...call, headers: { ...call.headers, [name.toLowerCase()]: text } }
    : { ...call, url: withQuery(call.url, name, text) };
}

/** What the styles that send their position in a parameter have in common. */
export function compileParameters(config: Parameterised, compiler: Compiler) {
  const { param, sizeParam, size } = config;
  if ((sizeParam === undefined) !== (size === undefined)) {
    compiler.refuse('size and sizeParam go together');
  }
  const more = config.more && compiler.at('more').expression(config.more);

  return {
    sized: (call: Call): Call =>
      sizeParam && size
        ? withParameter(call, config.in, sizeParam, size)
        : call,
    at: (call: Call, position: JsonValue): Call =>
      withParameter(call, config.in, param, position),
    /** What the API says, if it says anything. */
    async hasMore({ scope }: ReadPage): Promise<boolean | undefined> {
      const value = more ? await more.evaluate(scope) : undefined;
      // Headers and XML give text.
      return value === undefined ? undefined : value !== 'false' && !!value;
    },
  };
}

/** Whether a list that is paged by position goes on. A short page proves nothing. */
export function goesOn(
  page: ReadPage,
  signals: { more?: boolean; total?: number },
): boolean {
  return (
    signals.more ?? (page.records.length > 0 && page.received !== signals.total)
  );
}
