import { InputError } from '@backstage/errors';
import type { JsonPrimitive, JsonValue } from '@backstage/types';
import type { Column } from './rows';
import { exactNumber, isoTime, shortFloat } from './values';

export type SqlServerValue = JsonPrimitive | Buffer | Date;

/** Below this, a double holds all four decimals of `money`. */
const EXACT_MONEY = 1e11;

function plain(value: SqlServerValue): JsonValue {
  if (Buffer.isBuffer(value)) {
    return value.toString('base64');
  }
  return typeof value === 'object' && value ? value.toISOString() : value;
}

/** In UTC. tedious keeps what is below a millisecond beside the `Date`, in seconds. */
function timeOf(value: SqlServerValue): string {
  const rest = Number(Reflect.get(Object(value), 'nanosecondsDelta') ?? 0);
  const ticks = String(Math.round(rest * 1e7)).padStart(4, '0');
  return isoTime(String(plain(value)).replace('Z', ticks));
}

/** How to read a column of a type, and the type to have the server send it as. */
export function sqlServerColumn(
  name: string,
  type: string,
): Column<SqlServerValue> & { sentAs: string } {
  const column = (
    decode: (value: SqlServerValue) => JsonValue,
    sentAs = type,
  ) => ({ name, decode, sentAs });
  const exact = (value: SqlServerValue): JsonValue =>
    exactNumber(String(value));

  switch (type.split('(')[0]) {
    case 'decimal':
    case 'numeric':
      // tedious would round it to a double.
      return column(exact, 'varchar(50)');
    case 'bigint':
    case 'timestamp': // The old name of rowversion.
      return column(exact, 'bigint');
    case 'money':
      return column(value => {
        if (Math.abs(Number(value)) >= EXACT_MONEY) {
          throw new InputError(
            `'${name}' holds an amount too large to read exactly as money. Cast it to decimal(19, 4) in a query`,
          );
        }
        return Number(value);
      });
    case 'char':
    case 'varchar':
    case 'text':
      // The database's own code page may lack letters that the column's has.
      return column(plain, 'nvarchar(max)');
    case 'real':
      return column(value => shortFloat(Number(value)));
    case 'date':
      return column(value => timeOf(value).slice(0, 10));
    case 'time':
      return column(value => timeOf(value).slice(11));
    case 'smalldatetime':
    case 'datetime':
    case 'datetime2':
      return column(timeOf);
    case 'datetimeoffset':
      return column(value => `${timeOf(value)}Z`);
    default:
      return column(plain);
  }
}
