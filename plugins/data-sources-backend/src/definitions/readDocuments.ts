import { InputError } from '@backstage/errors';
import { type Document, isScalar, visit } from 'yaml';
import { createReplacer, parseDocuments } from '../formats';
import { inMegabytes, LimitError, limits } from '../limits';

interface Fault {
  offset: number;
  reason: string;
}

/** The parser's own messages quote the text, which may hold a secret. */
function syntaxFaultOf({ errors, warnings }: Document): Fault | undefined {
  const [error] = [...errors, ...warnings];
  return (
    error && {
      offset: error.pos[0],
      reason: error.code.toLowerCase().replaceAll('_', ' '),
    }
  );
}

function keyFaultOf(document: Document): Fault | undefined {
  let fault: Fault | undefined;
  visit(document, {
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const { key, value } of map.items) {
        if (!isScalar(key)) {
          fault ??= {
            offset: map.range?.[0] ?? 0,
            reason:
              'a key is not text. Put quotes around a value that starts with {{',
          };
          continue;
        }
        const offset = key.range?.[0] ?? 0;
        if (seen.has(key.value)) {
          fault ??= {
            offset,
            reason:
              'a key is repeated. Is a --- missing between two definitions?',
          };
        } else if (value === null) {
          // As in `{ token:abc }`, where naming the key would quote the secret.
          fault ??= {
            offset,
            reason:
              'a key has no value. Put a space after its colon, or quotes around text with a comma',
          };
        }
        seen.add(key.value);
      }
    },
  });
  return fault;
}

/** Reads each document of a YAML text, with errors that never quote it. */
export async function readDocuments(text: string): Promise<unknown[]> {
  if (Buffer.byteLength(text) > limits.yamlBytes) {
    throw new InputError(
      `The YAML is larger than ${inMegabytes(limits.yamlBytes)}. Split it`,
    );
  }
  const documents = await parseDocuments(text).catch(error => {
    throw error instanceof LimitError ? new InputError(error.message) : error;
  });
  const replacer = createReplacer();
  return documents.map(document => {
    const refuse = ({ offset, reason }: Fault): never => {
      const lines = text.slice(0, offset).split('\n');
      const column = lines[lines.length - 1].length + 1;
      throw new InputError(
        `Invalid YAML at line ${lines.length}, column ${column}: ${reason}`,
      );
    };
    const fault = syntaxFaultOf(document) ?? keyFaultOf(document);
    if (fault) {
      refuse(fault);
    }
    try {
      const value = document.toJS({ maxAliasCount: limits.yamlAliases });
      return JSON.parse(JSON.stringify(value, replacer));
    } catch {
      return refuse({
        offset: document.range?.[0] ?? 0,
        reason: `an alias in this document is unknown, circular or expands too far. Put quotes around a value that starts with *`,
      });
    }
  });
}
