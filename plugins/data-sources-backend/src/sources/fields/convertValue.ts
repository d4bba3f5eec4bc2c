import type { JsonValue } from '@backstage/types';
import {
  type FieldType,
  parseJson,
} from '@tributary/plugin-data-sources-common';
import { DateTime } from 'luxon';

const UTC = { zone: 'utc' };

const DATES = [
  'd/M/yyyy',
  'M/d/yyyy',
  'd-M-yyyy',
  'M-d-yyyy',
  'd.M.yyyy',
  'd MMM yyyy',
  'd-MMM-yyyy',
  'd MMMM yyyy',
  'MMM d, yyyy',
  'MMMM d, yyyy',
];
const TIMES = ['', ' H:mm', ' H:mm:ss', ' h:mm a', ' h:mm:ss a'];

/** Reads a date as people write it, if all the ways to read it agree. */
function fromSpelling(text: string): number | undefined {
  if (!/\b\d{4}\b/.test(text) || text.length > 40) {
    return undefined;
  }
  const times = TIMES.filter(time => time.includes(':') === text.includes(':'));
  const readings = DATES.flatMap(date =>
    times.map(time =>
      DateTime.fromFormat(text, date + time, { ...UTC, locale: 'en-US' }),
    ),
  );
  const [first, ...others] = new Set(
    readings.filter(time => time.isValid).map(time => time.toMillis()),
  );
  return others.length > 0 ? undefined : first;
}

/** The milliseconds of a time in any spelling that has only one meaning. */
export function toTime(value: JsonValue | undefined): number | undefined {
  if (
    typeof value === 'number' ||
    /^(\d{5}|\d{9,13})(\.\d+)?$/.test(`${value}`)
  ) {
    const number = Number(value);
    if (Math.abs(number) < 1e8) {
      // A spreadsheet's count of days, from 1954 to 2118. Anything else is no time.
      return number > 20_000 && number < 80_000
        ? Math.round((number - 25_569) * 86_400) * 1000
        : undefined;
    }
    // Seconds since 1970 will not reach this before the year 5000.
    const ms = Math.abs(number) < 1e11 ? number * 1000 : number;
    return DateTime.fromMillis(ms).isValid ? ms : undefined;
  }
  if (typeof value !== 'string') {
    return undefined;
  }
  const time = /^\d{4}[-/]\d\d[-/]\d\d/.test(value)
    ? DateTime.fromISO(
        value
          .replace(/^(\d+)\/(\d+)\//, '$1-$2-')
          .replace(' ', 'T')
          .replace(/ ?(UTC)?(?=[+-]|$)/g, ''),
        UTC,
      )
    : DateTime.fromRFC2822(value, UTC);
  return time.isValid ? time.toMillis() : fromSpelling(value);
}

/** Takes out grouping and decimal commas, unless they could be either, as in `1,234`. */
function withoutLocale(text: string): string {
  const spaceless = text
    .replace(/(?<=\d)[\s'’](?=\d{3}(\D|$))/g, '')
    .replace('−', '-');
  if (
    /^[+-]?\d{1,3}(,\d{3}){2,}$|^[+-]?\d{1,3}(,\d{3})+\.\d+$/.test(spaceless)
  ) {
    return spaceless.replaceAll(',', '');
  }
  if (
    /^[+-]?\d{1,3}(\.\d{3}){2,}$|^[+-]?\d{1,3}(\.\d{3})+,\d+$/.test(spaceless)
  ) {
    return spaceless.replaceAll('.', '').replace(',', '.');
  }
  return /^[+-]?[1-9]\d{0,2},\d{3}$/.test(spaceless)
    ? spaceless
    : spaceless.replace(',', '.');
}

function toNumber(text: string): JsonValue | undefined {
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) {
    return undefined;
  }
  const number = Number(text);
  const losesDigits = /^[+-]?\d+$/.test(text) && !Number.isSafeInteger(number);
  return losesDigits || !Number.isFinite(number) ? text : number;
}

const BOOLEANS = new Map([
  ...['true', 'yes', '1'].map(word => [word, true] as const),
  ...['false', 'no', '0'].map(word => [word, false] as const),
]);

/** Gives nothing for a value that does not fit. Null and blank fit as null. */
export function convertValue(
  value: JsonValue,
  type: FieldType,
): JsonValue | undefined {
  const text = typeof value === 'object' ? JSON.stringify(value) : `${value}`;
  if (value === null || (type !== 'string' && text.trim() === '')) {
    return null;
  }
  switch (type) {
    case 'string':
      return text;
    case 'number':
      return toNumber(withoutLocale(text.trim()));
    case 'boolean':
      return BOOLEANS.get(text.trim().toLowerCase());
    case 'datetime': {
      const ms = toTime(typeof value === 'string' ? value.trim() : value);
      return ms === undefined ? undefined : new Date(ms).toISOString();
    }
    default:
      try {
        return typeof value === 'string' ? parseJson(value) : value;
      } catch {
        return undefined;
      }
  }
}
