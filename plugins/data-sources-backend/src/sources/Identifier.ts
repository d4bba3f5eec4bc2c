import type { JsonValue } from '@backstage/types';
import type { Expression } from '@tributary/plugin-data-sources-node';
import { describeItem, ExpressionError, shorten } from '../expressions';
import { hashOf, type Output, scopeOf } from '../pipeline';
import { commonOrigin } from './OriginSet';
import { areTwoPages, type Position, type SourceItem } from './SourceItem';

export function toId(value: JsonValue | undefined): string | undefined {
  return value === undefined || value === '' || typeof value === 'object'
    ? undefined
    : String(value);
}

interface Sighting {
  firstHash: string;
  hash: string;
  origin: string;
  position: Position;
}

/** Gives items their ids, and decides what an id that comes twice means. */
export class Identifier {
  readonly #seen = new Map<string, Sighting>();

  constructor(private readonly expression: Expression) {}

  /** Gives nothing for a record that adds nothing to what was seen. */
  async identify(
    item: SourceItem,
    options: { onlyUnseen: boolean },
  ): Promise<Output | undefined> {
    const { data, origin, position } = item;
    const id = toId(await this.expression.evaluate(scopeOf(item)));
    if (id === undefined) {
      throw new ExpressionError(
        `The id \`${shorten(this.expression.source)}\` gives no string or number for ${describeItem(data)}. Set spec.id to a field that every object has`,
      );
    }

    const seen = this.#seen.get(id);
    if (seen && options.onlyUnseen) {
      return undefined;
    }
    const hash = hashOf(data);
    if (!seen) {
      this.#seen.set(id, { firstHash: hash, hash, origin, position });
      return { id, data, hash, origin };
    }

    if (hash === seen.hash && origin === seen.origin) {
      return undefined;
    }
    // On another page it is one record, met again because its list moved.
    if (hash !== seen.hash && !areTwoPages(seen.position, position)) {
      throw new ExpressionError(
        `Two different records have the id '${shorten(id)}'. Set spec.id to an expression that is unique, joining fields with & if need be`,
      );
    }
    if (hash !== seen.hash && position.page < seen.position.page) {
      return undefined;
    }
    // An object that several calls give must stay when any of them fails.
    const shared = commonOrigin(seen.origin, origin);
    this.#seen.set(id, { ...seen, hash, origin: shared, position });
    return { id, data, hash, origin: shared, repeats: seen.firstHash };
  }
}
