import type { JsonValue } from '@backstage/types';
import {
  isJsonObject,
  type Provenance,
  type WorkflowNode,
} from '@tributary/plugin-data-sources-common';
import {
  type Database,
  findContributions,
  findDefinition,
  findLastChanges,
  isPatchId,
} from '../datastore';
import { decodeOrigins, splitOrigin } from './origins';

const MOST_OBJECTS = 50;

function templatesIn(
  value: JsonValue | undefined,
  path: string[] = [],
): Provenance['fields'] {
  return isJsonObject(value)
    ? Object.entries(value).flatMap(([key, inner]) =>
        templatesIn(inner, [...path, key]),
      )
    : [
        {
          path: path.join('.'),
          template: typeof value === 'string' ? value : JSON.stringify(value),
        },
      ];
}

/** Which workflows made or patched an entity, from what, and by which templates. */
export async function readProvenance(
  db: Database,
  entityRef: string,
): Promise<Provenance[]> {
  const all: Provenance[] = [];
  for (const {
    workflow,
    key,
    origin,
    runId,
    changedAt,
  } of await findContributions(db, entityRef)) {
    const { definition } =
      (await findDefinition(db, { kind: 'Workflow', name: workflow })) ?? {};
    const { node, origins } = decodeOrigins(origin);
    const sink: WorkflowNode | undefined =
      definition?.kind === 'Workflow'
        ? definition.spec.nodes.find(({ name }) => name === node)
        : undefined;
    all.push({
      workflow,
      role: isPatchId(key) ? 'patched' : 'made',
      runId,
      changedAt,
      objects: await findLastChanges(
        db,
        origins.slice(0, MOST_OBJECTS).map(splitOrigin),
      ),
      fields: sink ? templatesIn(sink.entities ?? sink.patch?.set) : [],
    });
  }
  return all;
}
