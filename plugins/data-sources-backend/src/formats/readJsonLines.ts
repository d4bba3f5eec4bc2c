import type { JsonValue } from '@backstage/types';
import { TimeSlice } from '../streams';
import { FormatError } from './FormatError';
import { readJson } from './readJson';

export async function readJsonLines(text: string): Promise<JsonValue[]> {
  const records: JsonValue[] = [];
  const slice = new TimeSlice();
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r*\n|\r+|$)/g)) {
    number++;
    try {
      if (line.trim()) {
        records.push(await readJson(line));
      }
    } catch (error) {
      throw error instanceof FormatError
        ? new FormatError(
            `The body is not valid JSON Lines: line ${number} is not one whole JSON value`,
          )
        : error;
    }
    if (slice.isOver) {
      await slice.giveWay();
    }
  }
  return records;
}
