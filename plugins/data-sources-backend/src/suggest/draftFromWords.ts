import type { Endpoint } from '@tributary/plugin-data-sources-common';
import pluralize from 'pluralize';
import { isTenant } from '../openapi';
import { applyWishes } from './applyWishes';
import { declareParameters, type Draft, draftOf } from './Draft';
import type { Ranking } from './rankEndpoints';
import type { Wishes } from './readWishes';

const ALTERNATIVES = 5;

/** What is left when nothing fits: the path that such records usually have. */
function guessEndpoint({ head = 'item' }: Wishes): Endpoint {
  const path = `/${encodeURIComponent(pluralize.plural(head))}`;
  return {
    method: 'GET',
    path,
    summary: '',
    parameters: [],
    fields: [],
    isList: true,
    steps: [{ fetch: { path } }],
  };
}

export function draftFromWords(
  wishes: Wishes,
  { items, isSure, missing }: Ranking<Endpoint>,
): Draft {
  const [best, ...others] = items;
  const endpoint = best ?? guessEndpoint(wishes);
  const draft = draftOf(endpoint, 'search');
  draft.confidence = isSure ? 'high' : 'low';
  draft.alternatives = others
    .slice(0, ALTERNATIVES)
    .map(({ method, path, summary }) => ({ method, path, summary }));

  if (!best) {
    draft.suggestions.unshift(
      'No known endpoint fits, so the path is a guess. Use other words, paste a URL or a curl command, or give the integration an OpenAPI spec.',
    );
  } else if (missing.length > 0) {
    draft.suggestions.unshift(
      `${best.path} fits best, but says nothing of: ${missing.join(', ')}.`,
    );
  } else if (!isSure) {
    const rival =
      others.length > 0
        ? `, but ${others[0].path} may be meant`
        : ', but not well';
    draft.suggestions.unshift(`${best.path} fits best${rival}.`);
  }

  applyWishes(draft, endpoint, wishes);
  declareParameters(draft, name =>
    isTenant(name) || /^account/.test(name) ? wishes.tenant : undefined,
  );
  return draft;
}
