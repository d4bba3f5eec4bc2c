import type { JsonValue } from '@backstage/types';
import { isJsonObject, parseJson } from '@tributary/plugin-data-sources-common';
import { checkNesting } from '../../limits';
import { isCredential, variableOf } from '../../openapi';
import { looksSecret } from '../scrub';
import { placeholderIn } from './operationOf';
import type { PastedRequest } from './readCurl';

/** What a browser or curl adds, and the connector sets for itself. */
const NOISE =
  /^(host|connection|content-(length|type)|user-agent|referer|origin|accept-(encoding|language)|cache-control|pragma|priority|dnt|te|sec-.*|if-.*)$/i;

export interface CleanRequest {
  query: Map<string, string[]>;
  headers: Record<string, string>;
  /** Absent too when it is not JSON. */
  body?: JsonValue;
  hadCredentials: boolean;
}

/** Pasted text stays text, and a placeholder becomes a parameter. */
function toTemplate(value: string): string {
  const name = placeholderIn(value);
  return name
    ? `{{ $${variableOf(name)} }}`
    : value.replace(/{(?={)/g, '{{ "{" }}');
}

function jsonIn(text = ''): JsonValue | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** A request's query, headers and body without credentials. `ownKey` names the integration's. */
export function cleanRequest(
  request: PastedRequest,
  ownKey?: string,
): CleanRequest {
  let hadCredentials = request.hadCredentials ?? false;
  function isKept([name, value]: [string, unknown]): boolean {
    const isSecret =
      isCredential(name) ||
      name.toLowerCase() === ownKey?.toLowerCase() ||
      (typeof value === 'string' && looksSecret(value)) ||
      looksSecret(name);
    hadCredentials ||= isSecret;
    return !isSecret;
  }
  function clean(value: JsonValue = null, depth = 0): JsonValue {
    checkNesting(depth);
    if (Array.isArray(value)) {
      return value
        .filter(inner => isKept(['', inner]))
        .map(inner => clean(inner, depth + 1));
    }
    if (isJsonObject(value)) {
      return Object.fromEntries(
        Object.entries(value)
          .filter(isKept)
          .map(([key, inner]) => [key, clean(inner, depth + 1)]),
      );
    }
    return typeof value === 'string' ? toTemplate(value) : value;
  }

  const query = new Map<string, string[]>();
  const search = /\?([^#]*)/.exec(request.target)?.[1];
  for (const [name, value] of [...new URLSearchParams(search)].filter(isKept)) {
    query.set(name, [...(query.get(name) ?? []), toTemplate(value)]);
  }
  const headers = request.headers
    .filter(isKept)
    .filter(
      ([name, value]) => /^[\w-]+$/.test(name) && value && !NOISE.test(name),
    )
    // A key in a header of the API's own naming.
    .filter(([name]) => isKept([name.replace(/.*-key$/i, 'key'), '']))
    .map(([name, value]) => [name, toTemplate(value)]);
  const json = jsonIn(request.body);
  const body = json === undefined ? undefined : clean(json);
  return { query, headers: Object.fromEntries(headers), body, hadCredentials };
}
