import type { JsonValue } from '@backstage/types';
import type { KeyedObject, ObjectView } from './ObjectView';

/** How long a search goes on counting after its page is full. */
const COUNTING_MS = 250;

function textOf(value: JsonValue | undefined): string {
  return typeof value === 'object' && value !== null
    ? Object.values(value).map(textOf).join('\n')
    : `${value ?? ''}`;
}

interface ObjectPage {
  objects: KeyedObject[];
  hasMore: boolean;
  /** For a search: the matches from this page on. */
  total: number;
  isTotalExact: boolean;
}

/** Reads a page of objects, or of those whose id and values hold all the words. */
export async function readPage(
  view: ObjectView,
  options: {
    after?: string;
    limit: number;
    search?: string;
    signal: AbortSignal;
  },
): Promise<ObjectPage> {
  const { after, limit, search = '', signal } = options;
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const isMatch = ({ id, data }: KeyedObject): boolean => {
    const text = `${id}\n${textOf(data)}`.toLowerCase();
    return words.every(word => text.includes(word));
  };
  // Only these are spelled alike in JSON, and lower-cased alike by both databases.
  const [containing] = (words.join(' ').match(/[a-z0-9]+/g) ?? []).sort(
    (a, b) => b.length - a.length,
  );

  const start = performance.now();
  const objects: KeyedObject[] = [];
  let matches = 0;
  let isTotalExact = true;
  for await (const batch of view.scan({
    after,
    containing,
    pageSize: words.length ? undefined : limit + 1,
  })) {
    signal.throwIfAborted();
    const matching = words.length ? batch.filter(isMatch) : batch;
    objects.push(...matching.slice(0, limit - objects.length));
    matches += matching.length;
    if (
      matches > limit &&
      (!words.length || performance.now() - start > COUNTING_MS)
    ) {
      isTotalExact = !words.length;
      break;
    }
  }
  const total = words.length ? matches : await view.count();
  return { objects, hasMore: matches > limit, total, isTotalExact };
}
