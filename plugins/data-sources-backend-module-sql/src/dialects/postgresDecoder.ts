import type { JsonValue } from '@backstage/types';
import { parse as parseArray } from 'postgres-array';
import { exactJson, exactNumber, isoTime } from './values';

type Decode = (text: string) => JsonValue;

const float: Decode = text =>
  Number.isFinite(Number(text)) ? Number(text) : text;
const bytes: Decode = text =>
  Buffer.from(text.slice(2), 'hex').toString('base64');

/** The OIDs of a type and of its array, from `pg_type`. */
const TYPES: Record<string, [number, number, Decode]> = {
  bool: [16, 1000, text => text === 't'],
  bytea: [17, 1001, bytes],
  int2: [21, 1005, Number],
  int4: [23, 1007, Number],
  int8: [20, 1016, exactNumber],
  numeric: [1700, 1231, exactNumber],
  float4: [700, 1021, float],
  float8: [701, 1022, float],
  json: [114, 199, exactJson],
  jsonb: [3802, 3807, exactJson],
  timestamp: [1114, 1115, isoTime],
  timestamptz: [1184, 1185, isoTime],
  date: [1082, 1182, String],
  name: [19, 1003, String],
  text: [25, 1009, String],
  bpchar: [1042, 1014, String],
  varchar: [1043, 1015, String],
  inet: [869, 1041, String],
  uuid: [2950, 2951, String],
};

const DECODERS = new Map(
  Object.values(TYPES).flatMap(
    ([oid, arrayOid, decode]): Array<[number, Decode]> => [
      [oid, decode],
      [arrayOid, text => parseArray(text, decode)],
    ],
  ),
);

/** Any other type stays as PostgreSQL writes it. */
export function postgresDecoder(oid: number): Decode {
  return DECODERS.get(oid) ?? String;
}
