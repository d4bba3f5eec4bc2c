import type { JsonValue } from '@backstage/types';
import { parseJson } from '@tributary/plugin-data-sources-common';

export const FORMATS = ['json', 'jsonl', 'csv', 'xml', 'yaml'] as const;

export async function parseBody(
  bytes: Buffer,
  _options: { format?: (typeof FORMATS)[number]; contentType?: string },
): Promise<JsonValue> {
  return parseJson(new TextDecoder().decode(bytes));
}
