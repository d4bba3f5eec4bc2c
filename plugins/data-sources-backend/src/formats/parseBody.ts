import type { JsonValue } from '@backstage/types';
import { decodeText } from './decodeText';
import { FormatError } from './FormatError';
import { readCsv, type TableOptions } from './readCsv';
import { readJson } from './readJson';
import { readJsonLines } from './readJsonLines';
import { readXml } from './readXml';
import { readYaml } from './readYaml';

export const FORMATS = ['json', 'jsonl', 'csv', 'xml', 'yaml'] as const;

export type Format = (typeof FORMATS)[number];

const READERS: Record<
  Format,
  (text: string, options: TableOptions) => Promise<JsonValue>
> = {
  json: readJson,
  jsonl: readJsonLines,
  csv: readCsv,
  xml: readXml,
  yaml: readYaml,
};

const MEDIA_TYPES: Array<[RegExp, Format]> = [
  [/[/+-](ndjson|jsonl|json-?lines)$/, 'jsonl'],
  [/[/+-](csv|(comma|tab)-separated-values)$/, 'csv'],
  [/[/+]xml$/, 'xml'],
  [/[/+-]ya?ml$/, 'yaml'],
];

const WEB_PAGE =
  /^\s*(<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(!doctype html|html|head|body|script|meta)[\s>]/i;

function formatOf(contentType: string): Format {
  const type = contentType.split(';')[0].trim().toLowerCase();
  return MEDIA_TYPES.find(([pattern]) => pattern.test(type))?.[1] ?? 'json';
}

/** Reads a body in the given format, or else in that of its content type. */
export async function parseBody(
  bytes: Buffer,
  options: TableOptions & { format?: Format; contentType?: string },
): Promise<JsonValue> {
  const { contentType = '', format = formatOf(contentType) } = options;
  const text = await decodeText(bytes, contentType);
  if (!/\S/.test(text)) {
    throw new FormatError(
      `The body is empty, where ${format.toUpperCase()} was expected`,
    );
  }
  if (WEB_PAGE.test(text.slice(0, 2000))) {
    throw new FormatError(
      'The body is a web page, perhaps one for signing in. Check the URL and the credentials',
    );
  }
  return READERS[format](text, options);
}
