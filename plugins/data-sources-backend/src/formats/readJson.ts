import type { JsonValue } from '@backstage/types';
import { FormatError } from './FormatError';
import { parseExactJson } from './parseExactJson';
import { parseJsonInPieces } from './parseJsonInPieces';

const LARGE_CHARACTERS = 4_000_000;
const PIECE_CHARACTERS = 250_000;

export async function readJson(text: string): Promise<JsonValue> {
  try {
    return text.length > LARGE_CHARACTERS
      ? await parseJsonInPieces(text, PIECE_CHARACTERS)
      : parseExactJson(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) {
      throw error;
    }
    // The parser's own message quotes the body, which may hold secrets.
    throw new FormatError(
      /^\s*[[{]/.test(text)
        ? 'The body is not valid JSON, and may be cut off. If it is JSON Lines, set format to jsonl'
        : 'The body is not JSON. If it is CSV, XML or YAML, set format',
    );
  }
}
