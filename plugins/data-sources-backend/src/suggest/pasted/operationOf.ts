import { unescape } from 'node:querystring';
import pluralize from 'pluralize';
import {
  type Api,
  isTenant,
  type Operation,
  placeholdersOf,
  relativePath,
  variableOf,
} from '../../openapi';
import type { PastedRequest } from './readCurl';

/** The ways in which documentation writes "your value here". */
export function placeholderIn(text: string): string | undefined {
  const match =
    /^(?:\$?{{?\s*([\w.-]+)\s*}}?|<([\w -]+)>|:([a-z]\w*)|(OWNER|REPO|ORG|YOUR_\w+|[A-Z_]+_(?:ID|NAME|SLUG|KEY)))$/.exec(
      text,
    );
  return match?.slice(1).find(Boolean);
}

export interface Located {
  operation: Operation;
  isInSpec: boolean;
  isElsewhere: boolean;
  /** The pasted values of the parameters that name a tenant. */
  values: Map<string, string>;
}

/** The spec's operation for a pasted request, or a bare one, with its values kept. */
export function operationOf(
  { method, target }: PastedRequest,
  baseUrl: URL,
  api?: Api,
): Located {
  const [, origin, written] =
    /^((?:https?:\/\/)?[^/?#]*)([^?#]*)/i.exec(target) ?? [];
  const segments = relativePath(written || '/', [[]], baseUrl)
    .split('/')
    .map(segment => {
      const name = placeholderIn(unescape(segment));
      return name
        ? `{${variableOf(name)}}`
        : segment.replace(/{{+|}}+/g, braces => braces[0]);
    });
  const found = api?.find(method, segments.join('/'));
  const known = found?.removed ? undefined : found;
  const patterns = known?.path.split('/');

  const values = new Map<string, string>();
  const path = segments.map((segment, at) => {
    const name = patterns
      ? placeholdersOf(patterns[at] ?? '')[0]
      : pluralize.singular(segments[at - 1] ?? '');
    if (segment.includes('{')) {
      return patterns && name ? patterns[at] : segment;
    }
    if (
      segment &&
      name &&
      isTenant(name) &&
      (patterns || (name !== segments[at - 1] && at < segments.length - 1))
    ) {
      values.set(variableOf(name), unescape(segment));
      return `{${name}}`;
    }
    return segment;
  });

  const bare = { summary: '', parameters: [], fields: [], isList: true };
  const host = URL.parse(
    origin.includes('//') ? origin : `https://${origin}`,
  )?.host;
  return {
    operation: {
      ...(known ?? bare),
      method: method === 'POST' ? 'POST' : 'GET',
      path: path.join('/'),
    },
    isInSpec: known !== undefined,
    isElsewhere:
      Boolean(host) && !origin.includes('{') && host !== baseUrl.host,
    values,
  };
}
