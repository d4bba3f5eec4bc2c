import { InputError } from '@backstage/errors';
import { type PastedRequest, readCurl } from './readCurl';

const REQUEST_LINE =
  /\b(GET|POST|PUT|PATCH|DELETE)[\s`*]{1,10}((?:https?:\/\/|\/|{)[^\s`'"]*)/;

function findCurl(text: string): PastedRequest | undefined {
  const start = text.search(/\bcurl(\.exe)?\s+(-|\\|['"]?(http|\$|\S+\/))/);
  try {
    return start < 0 ? undefined : readCurl(text.slice(start));
  } catch {
    // The parser's own message quotes the command, with its credentials.
    throw new InputError(
      'text: the curl command has a ${…} that cannot be read. Put a value in its place',
    );
  }
}

/** The request in a command, a URL or a piece of documentation, if there is one. */
export function findRequest(text: string): PastedRequest | undefined {
  const line = REQUEST_LINE.exec(text);
  const target =
    line?.[2] ??
    /https?:\/\/[^\s`'"]+|(?<!\S)\/[\w{:][^\s`'"]*/.exec(text)?.[0];
  const request =
    findCurl(text) ??
    (target
      ? {
          method: line?.[1] ?? 'GET',
          target: target.replace(/[.,;]$/, ''),
          headers: [],
        }
      : undefined);
  if (request && !['GET', 'POST'].includes(request.method)) {
    throw new InputError(
      'text: that request changes things, and a source only reads. Paste a GET, or a POST that searches',
    );
  }
  return request;
}
