import { NotFoundError } from '@backstage/errors';
import {
  type Definition,
  type DefinitionRef,
  describeRef,
  refOf,
} from '@tributary/plugin-data-sources-common';
import { stringify } from 'yaml';
import { type Database, listDefinitions } from '../datastore';
import { TimeSlice } from '../streams';
import { dependenciesOf } from './dependenciesOf';

/** Writes the chosen definitions, or all, each after those that it needs. */
export async function exportDefinitions(
  db: Database,
  chosen: DefinitionRef[],
): Promise<string> {
  const all = (await listDefinitions(db)).map(stored => stored.definition);
  const unvisited = new Map(all.map(one => [describeRef(refOf(one)), one]));
  const unknown = chosen.map(describeRef).find(key => !unvisited.has(key));
  if (unknown) {
    throw new NotFoundError(`There is no ${unknown}`);
  }

  const ordered: Definition[] = [];
  const visit = (ref: DefinitionRef): void => {
    const definition = unvisited.get(describeRef(ref));
    if (definition) {
      unvisited.delete(describeRef(ref));
      dependenciesOf(definition).forEach(visit);
      ordered.push(definition);
    }
  };
  (chosen.length > 0 ? chosen : all.map(refOf)).forEach(visit);

  const documents = [];
  const slice = new TimeSlice();
  for (const definition of ordered) {
    documents.push(stringify(definition, { lineWidth: 0 }));
    if (slice.isOver) {
      await slice.giveWay();
    }
  }
  return documents.join('---\n');
}
