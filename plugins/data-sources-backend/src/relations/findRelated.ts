import type { JsonValue } from '@backstage/types';
import {
  type RelatedObject,
  relatedObjectSchema,
} from '@tributary/plugin-data-sources-common';
import {
  type Database,
  findCurrentSnapshot,
  findDefinition,
  listDependents,
  scanObjects,
} from '../datastore';
import { ExpressionError } from '../expressions';
import { limits } from '../limits';
import { keysOf } from '../pipeline';
import { compileKey, prefixOf, SIDES } from './createRelationJob';

const entrySchema = relatedObjectSchema.pick({ id: true, label: true });

/** The objects that any relation links to this one, in the sources that `mayRead` allows. */
export async function findRelated(
  db: Database,
  options: {
    source: string;
    data: JsonValue;
    mayRead(source: string): Promise<boolean>;
  },
): Promise<RelatedObject[]> {
  const related = new Map<string, RelatedObject>();
  for (const ref of await listDependents(db, {
    kind: 'DataSource',
    name: options.source,
  })) {
    const { definition } =
      (ref.kind === 'Relation' && (await findDefinition(db, ref))) || {};
    const index = await findCurrentSnapshot(db, {
      kind: 'Relation',
      name: ref.name,
    });
    if (definition?.kind !== 'Relation' || !index?.snapshot) {
      continue;
    }
    const { spec } = definition;

    for (const side of SIDES.filter(
      one => spec[one].source === options.source,
    )) {
      const other = side === 'from' ? 'to' : 'from';
      const type = side === 'from' ? spec.type : (spec.inverse ?? spec.type);
      const { source } = spec[other];
      // A key that fails links nothing, and is a problem of the relation's run.
      const value = await compileKey(definition, side)
        .evaluate({ item: options.data })
        .catch(error =>
          error instanceof ExpressionError ? undefined : Promise.reject(error),
        );

      for (const key of (await options.mayRead(source)) ? keysOf(value) : []) {
        const prefix = prefixOf(other, key);
        for await (const entries of scanObjects(db, index, {
          after: prefix,
          pageSize: 100,
        })) {
          const matching = entries.filter(entry =>
            entry.key.startsWith(prefix),
          );
          for (const entry of matching.map(({ data }) =>
            entrySchema.parse(data),
          )) {
            related.set(JSON.stringify([type, source, entry.id]), {
              type,
              source,
              ...entry,
            });
          }
          if (
            matching.length < entries.length ||
            related.size >= limits.relatedObjects
          ) {
            break;
          }
        }
      }
    }
  }
  return [...related]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, object]) => object);
}
