import type { JsonObject, JsonValue } from '@backstage/types';
import type { Operation } from '../Operation';
import { type Documents, SpecError } from './Documents';
import { listOf, objectOf, stringOf } from './values';

const MOST_FIELDS = 150;
const DEEPEST_COMBINATION = 30;

/** A schema with its `allOf`, `oneOf` and `anyOf` merged in, one level deep. */
export interface Shape {
  type?: string;
  properties: Map<string, JsonValue | undefined>;
  items?: JsonValue;
  values: JsonValue[];
}

const UNKNOWN: Shape = { properties: new Map(), values: [] };

/** Reads a spec's schemas, each once however many operations share it. */
export class Schemas {
  readonly #shapes = new WeakMap<JsonObject, Shape>();
  readonly #merging = new Set<JsonObject>();
  readonly #fields = new WeakMap<Shape, Operation['fields']>();

  constructor(private readonly documents: Documents) {}

  /** A broken schema says nothing, which does not keep its endpoint from use. */
  shapeOf(value: JsonValue | undefined): Shape {
    try {
      const schema = this.documents.resolve(value);
      return this.#shapes.get(schema) ?? this.#merge(schema);
    } catch (error) {
      if (error instanceof SpecError) {
        return UNKNOWN;
      }
      throw error;
    }
  }

  /** A record's own fields, then as many of those one level down as fit. */
  fieldsOf(record: Shape): Operation['fields'] {
    const known = this.#fields.get(record);
    if (known) {
      return known;
    }
    const fields = this.#childrenOf(record, '', MOST_FIELDS);
    for (const { path, shape } of [...fields]) {
      if (shape.type === 'object') {
        fields.push(
          ...this.#childrenOf(shape, `${path}.`, MOST_FIELDS - fields.length),
        );
      }
    }
    const result = fields.map(({ path, shape }) => ({
      path,
      type: shape.type ?? 'unknown',
    }));
    this.#fields.set(record, result);
    return result;
  }

  #childrenOf(
    { properties }: Shape,
    prefix: string,
    most: number,
  ): Array<{ path: string; shape: Shape }> {
    const children = [];
    for (const [name, value] of properties) {
      if (children.length === most) {
        break;
      }
      children.push({ path: prefix + name, shape: this.shapeOf(value) });
    }
    return children;
  }

  #merge(schema: JsonObject): Shape {
    if (this.#merging.has(schema) || this.#merging.size > DEEPEST_COMBINATION) {
      return UNKNOWN;
    }
    this.#merging.add(schema);
    try {
      const parts = [schema.allOf, schema.oneOf, schema.anyOf]
        .flatMap(listOf)
        .map(part => this.shapeOf(part));
      const properties = new Map([
        ...parts.flatMap(part => [...part.properties]),
        ...Object.entries(objectOf(schema.properties)),
      ]);
      const implied =
        (schema.items && 'array') || (properties.size > 0 && 'object');
      const shape = {
        type:
          stringOf([schema.type].flat().find(type => type !== 'null')) ??
          parts.find(part => part.type)?.type ??
          stringOf(implied),
        properties,
        items: schema.items ?? parts.find(part => part.items)?.items,
        values: listOf(
          schema.enum ?? parts.find(part => part.values.length)?.values,
        ),
      };
      this.#shapes.set(schema, shape);
      return shape;
    } finally {
      this.#merging.delete(schema);
    }
  }
}
