import { CustomErrorBase, toError } from '@backstage/errors';
import type { JsonObject, JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { unescape } from 'node:querystring';
import { shorten } from '../../expressions';
import { LimitError, limits } from '../../limits';
import { TimeSlice } from '../../streams';
import { objectOf } from './values';

const MOST_HOPS = 50;

/** A part of a spec that makes no sense. It costs one operation at most. */
export class SpecError extends CustomErrorBase {
  readonly name = 'SpecError';
}

class NotLoaded extends Error {
  constructor(readonly url: string) {
    super(url);
  }
}

function childOf(
  value: JsonValue | undefined,
  key: string,
): JsonValue | undefined {
  if (Array.isArray(value)) {
    return value[Number(key)];
  }
  return isJsonObject(value) && Object.hasOwn(value, key)
    ? value[key]
    : undefined;
}

/** Makes a document's references absolute, so that they mean the same anywhere. */
async function anchor(document: JsonValue, url: string): Promise<void> {
  const slice = new TimeSlice();
  const pending: Array<JsonValue | undefined> = [document];
  while (pending.length > 0) {
    const value = pending.pop();
    if (isJsonObject(value) && typeof value.$ref === 'string') {
      value.$ref = URL.parse(value.$ref, url)?.href ?? value.$ref;
    }
    if (typeof value === 'object' && value !== null) {
      Object.values(value).forEach(inner => pending.push(inner));
      if (slice.isOver) {
        await slice.giveWay();
      }
    }
  }
}

/**
 * Follows references on demand, so that a cycle costs nothing and only the
 * documents that reading operations need are fetched.
 */
export class Documents {
  /** Why documents could not be fetched. */
  readonly failures: string[] = [];
  readonly #loaded = new Map<string, JsonValue | SpecError>();
  readonly #targets = new Map<string, JsonValue>();

  constructor(
    readonly root: JsonObject,
    readonly url: string | undefined,
    private readonly load: (url: URL) => Promise<JsonValue>,
  ) {
    this.#loaded.set(url ?? '', root);
  }

  /** Runs `read`, and again after fetching each document that it lacked. */
  async reading<T>(read: () => T): Promise<T> {
    for (;;) {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof NotLoaded)) {
          throw error;
        }
        await this.#fetch(error.url);
      }
    }
  }

  /** The object that `value` is or refers to. Only within `reading`. */
  resolve(value: JsonValue | undefined): JsonObject {
    let object = objectOf(value);
    for (let hops = 0; typeof object.$ref === 'string'; hops++) {
      if (hops === MOST_HOPS) {
        throw new SpecError(
          `${shorten(object.$ref, 200)} leads only to itself`,
        );
      }
      const target = this.#targets.get(object.$ref) ?? this.#find(object.$ref);
      this.#targets.set(object.$ref, target);
      object = objectOf(target);
    }
    return object;
  }

  #find(ref: string): JsonValue {
    const [address, pointer = ''] = ref.split('#');
    const target = pointer
      .split('/')
      .slice(1)
      .map(key => unescape(key).replaceAll('~1', '/').replaceAll('~0', '~'))
      .reduce(childOf, address ? this.#documentAt(address) : this.root);
    if (target === undefined || /^[^/]/.test(pointer)) {
      throw new SpecError(`${shorten(ref, 200)} refers to nothing`);
    }
    return target;
  }

  #documentAt(address: string): JsonValue {
    const url = URL.parse(address, this.url);
    if (!url || !/^https?:$/.test(url.protocol)) {
      throw new SpecError(
        `${shorten(address, 200)} is no http or https URL, and local files are never read. Bundle the spec into one file`,
      );
    }
    const document = this.#loaded.get(url.href);
    if (document === undefined) {
      throw new NotLoaded(url.href);
    }
    if (document instanceof SpecError) {
      throw document;
    }
    return document;
  }

  async #fetch(url: string): Promise<void> {
    if (this.#loaded.size > limits.specDocuments) {
      throw new LimitError(
        `The spec refers to more than ${limits.specDocuments} documents. Bundle it into one file`,
      );
    }
    try {
      const document = await this.load(new URL(url));
      await anchor(document, url);
      this.#loaded.set(url, document);
    } catch (error) {
      if (error instanceof LimitError) {
        throw error;
      }
      const message = `${shorten(url.split('?')[0], 200)} could not be read: ${toError(error).message}`;
      this.failures.push(message);
      this.#loaded.set(url, new SpecError(message));
    }
  }
}
