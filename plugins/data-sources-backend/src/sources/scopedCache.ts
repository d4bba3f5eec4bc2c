import type { AnswerCache } from '@tributary/plugin-data-sources-node';

/** A view of a cache in which what was kept under another scope is not found. */
export function scopedCache(cache: AnswerCache, scope: string): AnswerCache {
  return {
    tagOf: key => cache.tagOf(scope + key),
    read: key => cache.read(scope + key),
    write: (key, tag, value) => cache.write(scope + key, tag, value),
    forget: key => cache.forget(scope + key),
  };
}
