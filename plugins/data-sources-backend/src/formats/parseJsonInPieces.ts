import type { JsonValue } from '@backstage/types';
import { setImmediate } from 'node:timers/promises';
import { checkNesting } from '../limits';
import { parseExactJson } from './parseExactJson';

function expectThat(isValid: boolean): void {
  if (!isValid) {
    throw new SyntaxError('Not JSON');
  }
}

function skipSpace(text: string, from: number): number {
  const space = /[ \t\r\n]*/y;
  space.lastIndex = from;
  return space.test(text) ? space.lastIndex : from;
}

function endOfString(text: string, opening: number): number {
  let at = opening;
  let backslashes: number;
  do {
    at = text.indexOf('"', at + 1);
    expectThat(at >= 0);
    backslashes = 0;
    while (text[at - backslashes - 1] === '\\') {
      backslashes++;
    }
  } while (backslashes % 2 === 1);
  return at;
}

/**
 * Where to end a piece of a container's members: at its closing bracket, at a
 * comma about `size` on or, if the first member is larger, where that opens.
 */
function endOfPiece(text: string, start: number, size: number): number {
  let depth = 0;
  let cut = -1;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      at = endOfString(text, at);
    } else if (character === '{' || character === '[') {
      cut = depth++ === 0 && cut < 0 ? at : cut;
    } else if (character === '}' || character === ']') {
      if (depth-- === 0) {
        return at;
      }
    } else if (character === ',' && depth === 0) {
      cut = at;
    }
    if (cut >= 0 && at - start > size) {
      return cut;
    }
  }
  throw new SyntaxError('Cut off');
}

/** Gives the list or object at `opening`, and the position after it. */
async function readContainer(
  text: string,
  opening: number,
  { size, depth }: { size: number; depth: number },
): Promise<[JsonValue, number]> {
  checkNesting(depth + 1);
  const [open, close] = text[opening] === '[' ? '[]' : '{}';
  const elements: JsonValue[] = [];
  const fields: Array<[string, JsonValue]> = [];
  let end = opening;
  do {
    await setImmediate();
    const start = end + 1;
    end = endOfPiece(text, start, size);
    const isLarge = '[{'.includes(text[end]);
    // A large member is parsed as a stand-in first, to check what precedes it.
    const members = text.slice(start, end) + (isLarge ? '[]' : '');
    expectThat(
      /\S/.test(members) || (start === opening + 1 && text[end] === close),
    );
    let piece = parseExactJson(open + members + close, depth) ?? [];
    if (isLarge) {
      const [value, after] = await readContainer(text, end, {
        size,
        depth: depth + 1,
      });
      piece = Array.isArray(piece)
        ? [value]
        : { [Object.keys(piece)[0]]: value };
      end = skipSpace(text, after);
    }
    if (Array.isArray(piece)) {
      piece.forEach(element => elements.push(element));
    } else {
      Object.entries(piece).forEach(field => fields.push(field));
    }
  } while (text[end] === ',');
  expectThat(text[end] === close);
  return [open === '[' ? elements : Object.fromEntries(fields), end + 1];
}

/**
 * Parses as {@link parseExactJson} does, but about `size` characters at a
 * time, so that a very large document does not hold the event loop.
 */
export async function parseJsonInPieces(
  text: string,
  size: number,
): Promise<JsonValue> {
  const start = skipSpace(text, 0);
  if (text[start] !== '[' && text[start] !== '{') {
    return parseExactJson(text);
  }
  const [value, end] = await readContainer(text, start, { size, depth: 0 });
  expectThat(skipSpace(text, end) === text.length);
  return value;
}
