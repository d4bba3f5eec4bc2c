import type { JsonValue } from '@backstage/types';
import type { FieldPacket } from 'mysql2';
import { exactJson, exactNumber, isoTime, shortFloat } from './values';

/** Column types, as the protocol numbers them. */
const Types = {
  FLOAT: 4,
  TIMESTAMP: 7,
  LONGLONG: 8,
  DATETIME: 12,
  BIT: 16,
  JSON: 245,
  NEWDECIMAL: 246,
};

export function mysqlDecoder(
  field: FieldPacket,
): (value: JsonValue | Buffer) => JsonValue {
  // MariaDB keeps JSON as text, and marks it.
  switch (field.extendedFormat === 'json' ? Types.JSON : field.columnType) {
    case Types.LONGLONG:
    case Types.NEWDECIMAL:
      return value => exactNumber(String(value));
    case Types.FLOAT:
      return value => shortFloat(Number(value));
    case Types.DATETIME:
      return value => isoTime(String(value));
    case Types.TIMESTAMP:
      return value => `${isoTime(String(value))}Z`;
    case Types.JSON:
      return value => exactJson(String(value));
    case Types.BIT:
      return value =>
        Buffer.isBuffer(value)
          ? exactNumber(String(BigInt(`0x${value.toString('hex')}`)))
          : value;
    default:
      return value =>
        Buffer.isBuffer(value) ? value.toString('base64') : value;
  }
}
