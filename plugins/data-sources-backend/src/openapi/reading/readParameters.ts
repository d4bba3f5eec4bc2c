import type { JsonObject, JsonValue } from '@backstage/types';
import type { EndpointParameter } from '@tributary/plugin-data-sources-common';
import { placeholdersOf } from '../Operation';
import { type Documents, SpecError } from './Documents';
import type { Schemas } from './Schemas';
import { listOf, proseOf, stringOf } from './values';

const PLACES = ['path', 'query', 'header'] as const;
const MOST_VALUES = 100;

function readParameter(
  parameter: JsonObject,
  documents: Documents,
  schemas: Schemas,
): EndpointParameter[] {
  const name = stringOf(parameter.name);
  const place = PLACES.find(known => known === parameter.in);
  if (!place) {
    return [];
  }
  if (!name) {
    throw new SpecError('A parameter has no name');
  }
  // Swagger 2 has the schema's keys on the parameter itself.
  const schema = documents.resolve(parameter.schema ?? parameter);
  const shape = schemas.shapeOf(schema);
  const { values } = shape.items ? schemas.shapeOf(shape.items) : shape;
  return [
    {
      name,
      in: place,
      required: place === 'path' || parameter.required === true,
      type: shape.type,
      format: stringOf(schema.format),
      enum: values.length > 0 ? values.slice(0, MOST_VALUES) : undefined,
      default: schema.default,
      maximum: typeof schema.maximum === 'number' ? schema.maximum : undefined,
      description: proseOf(parameter.description),
    },
  ];
}

/** The path's, the path item's and the operation's parameters. The later win. */
export function readParameters(
  path: string,
  lists: Array<JsonValue | undefined>,
  documents: Documents,
  schemas: Schemas,
): EndpointParameter[] {
  const placeholders = placeholdersOf(path);
  const declared = lists.flatMap(list => {
    if (list && !Array.isArray(list)) {
      throw new SpecError('Its parameters are not a list');
    }
    return listOf(list).flatMap(value =>
      readParameter(documents.resolve(value), documents, schemas),
    );
  });
  const all = [
    ...placeholders.map((name): EndpointParameter => ({
      name,
      in: 'path',
      required: true,
    })),
    ...declared.filter(
      one => one.in !== 'path' || placeholders.includes(one.name),
    ),
  ];
  return [...new Map(all.map(one => [`${one.in} ${one.name}`, one])).values()];
}
