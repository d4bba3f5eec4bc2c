import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { type Field, fieldsOf, wordOf } from './fieldsOf';

const USUAL_NAMES =
  /^(items|data|values?|results?|records|nodes|edges|entries|elements|content|rows)$/;
const NEVER_RECORDS =
  /^(errors?|errormessages|warnings?|links|included|meta|metadata|responsemetadata|schemas|extensions)$/;

export interface RecordsGuess {
  /** Absent when no list, or more than one, could be the records. */
  found?: Pick<Field, 'path' | 'expression'>;
  candidates: string[];
}

function isList({ word, value, path }: Field): boolean {
  // Go servers write an empty list as null.
  return (
    (Array.isArray(value) || (value === null && word === 'items')) &&
    !path.some(key => NEVER_RECORDS.test(wordOf(key)))
  );
}

/**
 * Finds the one evident list in an object. It goes by names and never by which
 * list has something in it, which would differ from run to run.
 */
export function detectRecords(
  body: JsonValue | undefined,
  url: Pick<URL, 'pathname'>,
): RecordsGuess {
  const all = fieldsOf(body).filter(isList);
  const lists = all.filter(({ path }) => path.length === all[0].path.length);
  const segments = url.pathname.split('/').map(wordOf).filter(Boolean);
  const [found] =
    [
      all,
      lists.filter(({ word }) => USUAL_NAMES.test(word)),
      lists.filter(({ word }) => word === segments.at(-1)),
      lists.filter(({ word }) => segments.includes(word)),
    ].find(matches => matches.length === 1) ?? [];

  const [edge] = found?.word === 'edges' ? [found.value].flat() : [];
  return {
    found:
      isJsonObject(edge) && 'node' in edge
        ? { ...found, expression: `${found.expression}.node` }
        : found,
    candidates: all.map(({ expression }) => expression),
  };
}
