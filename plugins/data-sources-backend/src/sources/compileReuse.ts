import type { JsonValue } from '@backstage/types';
import {
  jsonValue,
  parseDuration,
  parseJson,
  type Reuse,
} from '@tributary/plugin-data-sources-common';
import type {
  AnswerCache,
  Compiler,
  Scope,
} from '@tributary/plugin-data-sources-node';
import { hashOf } from '../pipeline';

type Answer = JsonValue | undefined;

/** Gives an item's earlier answer while that is good, and otherwise a new one. */
export type Reuser = (
  scope: Scope,
  cache: AnswerCache,
  call: () => Promise<Answer>,
) => Promise<Answer>;

export function compileReuse(
  reuse: Reuse,
  request: unknown,
  compiler: Compiler,
): Reuser {
  const condition = compiler.at('reuse', 'while').expression(reuse.while);
  const maxAgeMs = parseDuration(reuse.maxAge ?? '1d').toMillis();
  const template = compiler.jsonTemplate(jsonValue.parse(request));

  return async (scope, cache, call) => {
    const value = await condition.evaluate(scope);
    if (value === undefined || value === null) {
      return call();
    }
    // By the request, so that no item can get an answer that was another's.
    const key = `reuse ${hashOf(await template.render(scope))}`;
    const version = hashOf(value);
    const [keptVersion, keptAt] = cache.tagOf(key)?.split(' ') ?? [];
    const isGood =
      keptVersion === version && Date.now() - Number(keptAt) < maxAgeMs;
    const kept = isGood ? await cache.read(key) : undefined;
    if (kept) {
      return kept.length > 0 ? parseJson(kept.toString()) : undefined;
    }

    const answer = await call();
    const text = JSON.stringify(answer) ?? '';
    await cache.write(key, `${version} ${Date.now()}`, Buffer.from(text));
    return answer;
  };
}
