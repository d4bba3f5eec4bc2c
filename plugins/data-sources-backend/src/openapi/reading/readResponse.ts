import type { JsonObject, JsonValue } from '@backstage/types';
import pluralize from 'pluralize';
import { detectRecords, wordOf } from '../../connectors';
import { type Operation, segmentsOf } from '../Operation';
import type { Documents } from './Documents';
import type { Schemas, Shape } from './Schemas';
import { objectOf } from './values';

const ID_NAMES = ['id', 'uuid', 'uid', 'guid', 'gid', 'sid', 'metadatauid'];
const NAME_LIKE = ['key', 'sha', 'number', 'slug', 'login', 'name', 'code'];
/** A thing with many fields that holds one list is not a page of that list. */
const MOST_ENVELOPE_FIELDS = 12;

export interface Response extends Pick<
  Operation,
  'fields' | 'isList' | 'records' | 'id'
> {
  /** A body with the right keys around an empty list. */
  envelope: JsonValue;
  hasLinkHeader: boolean;
}

function successOf(operation: JsonObject): JsonValue | undefined {
  const responses = objectOf(operation.responses);
  return responses[
    Object.keys(responses).find(code => code.startsWith('2')) ?? 'default'
  ];
}

function schemaOf(
  response: JsonObject,
  documents: Documents,
): JsonValue | undefined {
  const content = objectOf(response.content);
  const types = Object.keys(content);
  const media = documents.resolve(
    content[types.find(type => type.includes('json')) ?? types[0]],
  );
  return media.itemSchema
    ? { items: media.itemSchema }
    : (media.schema ?? response.schema);
}

function envelopeOf(shape: Shape, schemas: Schemas, depth = 0): JsonValue {
  if (shape.type === 'array') {
    // A list of names or messages is not the records.
    return ['object', undefined].includes(schemas.shapeOf(shape.items).type)
      ? []
      : '';
  }
  const isThing =
    shape.properties.has('id') || shape.properties.size > MOST_ENVELOPE_FIELDS;
  if (shape.type !== 'object' || depth > 2 || isThing) {
    return '';
  }
  return Object.fromEntries(
    [...shape.properties].map(([key, value]) => [
      key,
      envelopeOf(schemas.shapeOf(value), schemas, depth + 1),
    ]),
  );
}

/** The field that most likely identifies a record of `noun`. */
export function idOf(
  fields: Operation['fields'],
  noun: string,
): string | undefined {
  const paths = fields
    .filter(({ type }) => type !== 'object' && type !== 'array')
    .map(({ path }) => path)
    .filter(path => !path.includes('.') || path.startsWith('metadata.'));
  const words = paths.map(wordOf);
  const name = [
    ...ID_NAMES,
    `${pluralize.singular(noun)}id`,
    ...NAME_LIKE,
  ].find(word => words.includes(word));
  return name && paths[words.indexOf(name)];
}

/** What an operation's good answer holds, as far as the spec tells. */
export function readResponse(
  operation: JsonObject,
  path: string,
  documents: Documents,
  schemas: Schemas,
): Response {
  const response = documents.resolve(successOf(operation));
  const schema = schemaOf(response, documents);
  documents.resolve(schema);
  const body = schemas.shapeOf(schema);
  const segments = segmentsOf(path);
  const namesOne = /}$/.test(segments.at(-1) ?? '');
  const noun = wordOf(segments.findLast(text => !text.includes('{')) ?? '');

  const envelope = envelopeOf(body, schemas);
  const { found } = detectRecords(envelope, { pathname: path });
  const list = found?.path.reduce(
    (shape, key) => schemas.shapeOf(shape.properties.get(key)),
    body,
  );
  const holdsRecords =
    list &&
    !(namesOne && (body.properties.has('name') || found?.path.length !== 1));
  const items = holdsRecords ? list : body;
  const isKnownList = items.type === 'array';
  const fields = schemas.fieldsOf(
    isKnownList ? schemas.shapeOf(items.items) : body,
  );
  const isOneThing = !isKnownList && body.properties.size > 0;

  return {
    fields,
    isList: isKnownList || (body.type === undefined && !namesOne),
    records:
      (holdsRecords && found?.expression) || (isOneThing ? '$' : undefined),
    id: idOf(fields, noun),
    envelope,
    hasLinkHeader: Object.keys(objectOf(response.headers)).some(
      name => name.toLowerCase() === 'link',
    ),
  };
}
