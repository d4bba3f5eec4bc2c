import {
  isJsonObject,
  type Relation,
} from '@tributary/plugin-data-sources-common';
import type { Expression } from '@tributary/plugin-data-sources-node';
import type { Database } from '../datastore';
import { DefinitionCompiler, ExpressionError, shorten } from '../expressions';
import {
  hashOf,
  Inputs,
  type Job,
  type JobContext,
  keysOf,
  type Output,
} from '../pipeline';
import { mapOverlapping } from '../streams';

export const SIDES = ['from', 'to'] as const;

export type Side = (typeof SIDES)[number];

/** What the ids of all entries for one key of one side start with. */
export function prefixOf(side: Side, key: string): string {
  return `${side} ${hashOf(key)} `;
}

export function compileKey({ spec }: Relation, side: Side): Expression {
  return new DefinitionCompiler(['spec', side, 'key']).expression(
    spec[side].key,
  );
}

/**
 * A relation is a dataset whose objects index each side by its keys. Storing
 * the links themselves would grow with the product of the two sides.
 */
export async function createRelationJob(
  definition: Relation,
  { db }: { db: Database },
): Promise<Job> {
  const { spec } = definition;
  const inputs = await Inputs.pin(
    db,
    SIDES.map(side => spec[side].source),
  );
  const keys = SIDES.map(side => {
    inputs.check(
      spec[side].source,
      new DefinitionCompiler(['spec', side, 'source']),
    );
    return compileKey(definition, side);
  });

  async function* entries({
    progress,
    signal,
  }: JobContext): AsyncGenerator<Output[]> {
    for (const [index, side] of SIDES.entries()) {
      const objects = progress.count(index, inputs.scan(spec[side].source));
      const lists = mapOverlapping(objects, async ({ id, data: item }) => {
        signal.throwIfAborted();
        const value = await keys[index].evaluate({ item }).catch(error => {
          if (!(error instanceof ExpressionError)) {
            throw error;
          }
          progress.addProblem(index, error.message);
          return undefined;
        });
        const name = isJsonObject(item) ? (item.title ?? item.name) : undefined;
        const data =
          typeof name === 'string' ? { id, label: shorten(name) } : { id };
        return keysOf(value).map(key => ({
          id: prefixOf(side, key) + hashOf(id),
          data,
          hash: hashOf(data),
          origin: '',
        }));
      });
      for await (const batch of lists) {
        yield batch.flat();
      }
    }
  }

  return {
    stepNames: [...SIDES],
    withReading(context, work) {
      inputs.checkReady();
      return work({
        objects: () => entries(context),
        async *confirm() {},
        provesGone: () => true,
        findSettled: async gone => gone,
      });
    },
  };
}
