import { InputError, toError } from '@backstage/errors';
import {
  type DataSource,
  type Endpoint,
  isJsonObject,
  jsonValue,
  type SuggestResult,
} from '@tributary/plugin-data-sources-common';
import { callIntegration, redactorOf } from '../connectors';
import { findDefinition, type StoredIntegration } from '../datastore';
import { limits } from '../limits';
import {
  type Api,
  listOwnEndpoints,
  SearchIndex,
  type SpecService,
  splitWords,
} from '../openapi';
import { createJob, type Engine } from '../runs';
import { askModel } from './askModel';
import type { Draft } from './Draft';
import { draftFromModel } from './draftFromModel';
import { draftFromWords } from './draftFromWords';
import { draftFromRequest } from './pasted/draftFromRequest';
import { findRequest } from './pasted/findRequest';
import { rankEndpoints, type Ranking } from './rankEndpoints';
import { readWishes, type Wishes } from './readWishes';
import { scrub, withoutMarks } from './scrub';

interface Context extends Engine {
  specs: SpecService;
  integration: StoredIntegration;
  signal: AbortSignal;
}

/** Takes out the integration's own secrets, whatever they are pasted as. */
function redact(text: string, context: Context): Promise<string> {
  // An integration that cannot be opened has no secrets to find.
  return callIntegration(context, async connection =>
    redactorOf(connection).text(text),
  ).catch(() => text);
}

async function rank(
  wishes: Wishes,
  api: Api | undefined,
  context: Context,
): Promise<Ranking<Endpoint>> {
  if (!api) {
    return rankEndpoints(
      await SearchIndex.of(await listOwnEndpoints(context)),
      wishes,
    );
  }
  const ranking = rankEndpoints(await api.index(), wishes);
  return { ...ranking, items: ranking.items.map(item => api.endpointOf(item)) };
}

/** Names the draft so that saving it replaces nothing, and checks it as a save would. */
async function finish(
  { title, description, spec, ...rest }: Draft,
  context: Context,
): Promise<SuggestResult> {
  const words = splitWords(
    title.normalize('NFKD').replace(/{[^{}]*}|[^ -~]/g, ''),
  ).filter(word => !/^(list|get|all|an?|the)$/.test(word));
  const stem = words.slice(0, 6).join('-').slice(0, 50) || 'source';
  let name = stem;
  for (
    let count = 2;
    await findDefinition(context.db, { kind: 'DataSource', name });
    count++
  ) {
    name = `${stem}-${count}`;
  }
  const definition: DataSource = {
    apiVersion: 'tributary/v1',
    kind: 'DataSource',
    metadata: { name, title, description },
    spec: {
      integration: context.integration.definition.metadata.name,
      ...spec,
    },
  };
  await createJob(definition, context);
  return { definition, ...rest };
}

/** Drafts a source from plain words, a URL, a curl command or documentation. */
export async function suggest(
  pasted: string,
  context: Context,
): Promise<SuggestResult> {
  if (pasted.length > limits.suggestLength) {
    throw new InputError(
      `text: is longer than ${limits.suggestLength} characters. Paste only the part about one endpoint`,
    );
  }
  const { integration, settings, signal, specs } = context;
  const { type, baseUrl, auth = null } = integration.definition.spec;
  const [text, api] = await Promise.all([
    redact(pasted, context),
    specs.apiOf(integration),
  ]);
  const scrubbed = scrub(text);
  const wishes = readWishes(withoutMarks(scrubbed));
  const ranking = await rank(wishes, api, context);
  if (type !== 'http' && ranking.items.length === 0) {
    throw new InputError(
      'text: nothing that this integration lists fits. Name one of its endpoints',
    );
  }

  const request = type === 'http' ? findRequest(text) : undefined;
  const signing = jsonValue.parse(auth);
  const ownKey =
    isJsonObject(signing) && typeof signing.name === 'string'
      ? signing.name
      : undefined;
  const offline = request
    ? draftFromRequest(request, {
        text,
        api,
        ownKey,
        baseUrl: new URL(String(baseUrl)),
      })
    : draftFromWords(wishes, ranking);

  if (
    settings.model &&
    type === 'http' &&
    !request &&
    offline.confidence === 'low'
  ) {
    try {
      const answer = await askModel(settings.model, {
        text: scrubbed,
        endpoints: ranking.items,
        signal,
      });
      return await finish(draftFromModel(answer, { offline, api }), context);
    } catch (error) {
      offline.suggestions.push(
        `The model's draft was not used: ${toError(error).message}.`,
      );
    }
  }
  return finish(offline, context);
}
