import type { JsonValue } from '@backstage/types';

/** A number where that keeps every digit, and otherwise the text. */
export function exactNumber(text: string): number | string {
  const number = Number(text);
  const digits = text.includes('.') ? text.replace(/\.?0*$/, '') : text;
  return String(number) === digits &&
    Math.abs(number) <= Number.MAX_SAFE_INTEGER
    ? number
    : text;
}

/** The shortest number that stands for the same 32-bit float. */
export function shortFloat(value: number): number {
  const candidates = [6, 7, 8, 9].map(digits =>
    Number(value.toPrecision(digits)),
  );
  return candidates.find(short => Math.fround(short) === value) ?? value;
}

/** ISO 8601 from a server's spelling, without a `Date` to round or shift it. */
export function isoTime(text: string): string {
  return text
    .replace(' ', 'T')
    .replace(/\+00$/, 'Z')
    .replace(/\.0+$|(\.\d*[1-9])0+$/, '$1');
}

export function exactJson(text: string): JsonValue {
  // A reviver is slow, and only long numbers need it.
  return /[\d.]{16}/.test(text)
    ? JSON.parse(text, (_, value, context?: { source: string }) =>
        typeof value === 'number' &&
        context &&
        /^[-\d.]{16,}$/.test(context.source)
          ? exactNumber(context.source)
          : value,
      )
    : JSON.parse(text);
}
