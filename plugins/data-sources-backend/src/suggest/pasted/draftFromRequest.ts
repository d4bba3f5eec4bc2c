import { type Api, toEndpoint } from '../../openapi';
import { addDateRange, BOUNDS } from '../addDateRange';
import { applyWishes } from '../applyWishes';
import {
  addToQuery,
  declareParameters,
  type Draft,
  draftOf,
  mainRequestOf,
} from '../Draft';
import { readWishes } from '../readWishes';
import { scrub, withoutMarks } from '../scrub';
import { wordOf } from '../../connectors';
import { cleanRequest } from './cleanRequest';
import { takeDateRange, takePaging, takeTenant } from './generalizeQuery';
import { operationOf } from './operationOf';
import type { PastedRequest } from './readCurl';
import { readDocumentation } from './readDocumentation';

/** Drafts from a pasted request, and from the `text` that it stood in. */
export function draftFromRequest(
  pasted: PastedRequest,
  options: { text: string; baseUrl: URL; api?: Api; ownKey?: string },
): Draft {
  const { text, baseUrl, api, ownKey } = options;
  const { operation, isInSpec, isElsewhere, values } = operationOf(
    pasted,
    baseUrl,
    api,
  );
  const described = isInSpec
    ? operation
    : { ...operation, ...readDocumentation(text, operation.path) };
  const endpoint =
    api?.endpointOf(described) ?? toEndpoint(described, () => undefined);
  const draft = draftOf(endpoint, 'request');

  const { query, headers, body, hadCredentials } = cleanRequest(pasted, ownKey);
  takePaging(draft, query, endpoint);
  takeDateRange(draft, query);
  takeTenant(query, values);
  addToQuery(
    draft,
    Object.fromEntries(
      [...query].map(([name, all]) => [name, all.length > 1 ? all : all[0]]),
    ),
  );
  Object.assign(
    mainRequestOf(draft),
    Object.keys(headers).length > 0 && { headers },
    body !== undefined && { body },
  );

  // Only a sentence beside the request is a wish: documentation says "with" of anything.
  const prose = withoutMarks(
    scrub(text.replace(pasted.target, '').split(/\bcurl\b/)[0]),
  );
  const wishes = readWishes(prose.trim().includes('\n') ? '' : prose);
  const hasRange = Object.values(BOUNDS).every(words =>
    endpoint.parameters.some(
      ({ name }) => words.test(wordOf(name)) && !/^(after|before)$/.test(name),
    ),
  );
  const window = wishes.window ?? (hasRange && !isInSpec ? '30d' : undefined);
  applyWishes(draft, endpoint, { ...wishes, terms: [], window: undefined });
  if (window && !draft.spec.window) {
    addDateRange(draft, endpoint, window);
  }
  declareParameters(draft, name => values.get(name));

  const doubts = [
    isElsewhere &&
      !isInSpec &&
      "The pasted host is not the integration's. The path is read under its baseUrl.",
    api && !isInSpec && 'The spec has no such endpoint that reads.',
    pasted.method === 'POST' &&
      !isInSpec &&
      'This is a POST, which each run will send. Make sure that it only reads.',
    pasted.body !== undefined &&
      body === undefined &&
      'The body was left out, because it is not JSON.',
  ].filter(doubt => typeof doubt === 'string');
  draft.confidence = doubts.length === 0 ? 'high' : 'low';
  draft.suggestions.unshift(...doubts);
  if (hadCredentials) {
    draft.suggestions.push(
      "What looked like credentials was left out. The integration's own are used.",
    );
  }
  return draft;
}
