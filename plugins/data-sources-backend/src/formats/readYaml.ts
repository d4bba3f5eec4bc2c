import type { JsonValue } from '@backstage/types';
import { Composer, type CST, type Document, Lexer, Parser } from 'yaml';
import { checkNesting, inMegabytes, LimitError, limits } from '../limits';
import { TimeSlice } from '../streams';
import { FormatError } from './FormatError';

function tooLarge(): LimitError {
  return new LimitError(
    `The body is more than ${inMegabytes(limits.yamlBytes)} of YAML, counting what its aliases repeat. Ask for JSON, or for smaller pages`,
  );
}

/** Does by steps what `parseAllDocuments` does, to give way in between. */
export async function parseDocuments(text: string): Promise<Document[]> {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const slice = new TimeSlice();
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    checkNesting(parser.stack.length);
    if (slice.isOver) {
      await slice.giveWay();
    }
  }
  const composer = new Composer({
    intAsBigInt: true,
    logLevel: 'error',
    merge: true,
    resolveKnownTags: false,
    schema: 'core',
    // The check for repeated keys takes quadratic time.
    uniqueKeys: false,
  });
  return [...composer.compose([...tokens, ...parser.end()])];
}

type Replacer = (key: string, value: unknown) => unknown;

/** Keeps long integers exact, and stops aliases that multiply the text. */
export function createReplacer(): Replacer {
  let room = limits.yamlBytes;
  return (key, value) => {
    room -= 1 + key.length + (typeof value === 'string' ? value.length : 0);
    if (room < 0) {
      throw tooLarge();
    }
    if (typeof value !== 'bigint') {
      return value;
    }
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  };
}

function toValue(
  document: Document,
  text: string,
  replacer: Replacer,
): JsonValue {
  const [error] = document.errors;
  if (error) {
    const line = text.slice(0, error.pos[0]).split('\n').length;
    const reason = error.code.toLowerCase().replaceAll('_', ' ');
    throw new FormatError(
      `The body is not valid YAML at line ${line}: ${reason}`,
    );
  }
  try {
    // Going through JSON refuses an alias that contains itself.
    const value = document.toJS({ maxAliasCount: limits.yamlAliases });
    return JSON.parse(JSON.stringify(value, replacer));
  } catch (thrown) {
    if (thrown instanceof LimitError) {
      throw thrown;
    }
    throw new FormatError(
      `The body is not valid YAML: an alias is unknown, circular or expanded more than ${limits.yamlAliases} times`,
    );
  }
}

/** Gives the one document, or a list of several. */
export async function readYaml(body: string): Promise<JsonValue> {
  if (Buffer.byteLength(body) > limits.yamlBytes) {
    throw tooLarge();
  }
  // YAML allows a lone carriage return as a line break, but the parser does not.
  const text = body.replace(/\r(?!\n)/g, '\n');
  const replacer = createReplacer();
  const values = (await parseDocuments(text))
    .map(document => toValue(document, text, replacer))
    .filter(value => value !== null);
  // Any line of prose is valid YAML.
  if (!values.some(value => typeof value === 'object')) {
    throw new FormatError('The body holds no YAML list or map');
  }
  return values.length === 1 ? values[0] : values;
}
