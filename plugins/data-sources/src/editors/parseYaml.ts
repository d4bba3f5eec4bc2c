import { toError } from '@backstage/errors';
import type { JsonValue } from '@backstage/types';
import { parseJson } from '@tributary/plugin-data-sources-common';
import { parse, stringify } from 'yaml';

export function toYaml(value: JsonValue | undefined): string {
  return value === undefined
    ? ''
    : stringify(value, {
        lineWidth: 0,
        singleQuote: true,
        aliasDuplicateObjects: false,
      });
}

/** Gives no value for blank text. */
export function parseYaml(text: string): { value?: JsonValue; error?: string } {
  try {
    // The round trip refuses an alias that contains itself.
    return { value: parseJson(JSON.stringify(parse(text))) ?? undefined };
  } catch (error) {
    return { error: toError(error).message.split(/:?\n/)[0] };
  }
}
