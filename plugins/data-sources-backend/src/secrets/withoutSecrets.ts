import type { AnswerCache } from '@tributary/plugin-data-sources-node';
import type { Redactor } from './Redactor';

/** A cache that does not keep an answer which echoes a secret. */
export function withoutSecrets(
  cache: AnswerCache,
  redactor: Redactor,
): AnswerCache {
  const isClean = (text: string): boolean => redactor.text(text) === text;
  return {
    tagOf: key => cache.tagOf(key),
    read: key => cache.read(key),
    forget: key => cache.forget(key),
    async write(key, tag, value) {
      if (redactor.isEmpty || (isClean(tag) && isClean(value.toString()))) {
        await cache.write(key, tag, value);
      } else {
        cache.forget(key);
      }
    },
  };
}
