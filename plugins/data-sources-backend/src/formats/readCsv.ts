import type { JsonObject } from '@backstage/types';
import { CsvError, parse } from 'csv-parse';
import { pipeline } from 'node:stream/promises';
import { csvDialectOf } from './csvDialectOf';
import { FormatError } from './FormatError';
import { piecesOf } from './piecesOf';

function invalid(reason: string): FormatError {
  return new FormatError(`The body is not valid CSV: ${reason}`);
}

function namesOf(header: string[]): string[] {
  const names = header.map(name => name.trim());
  const seen = new Set<string>();
  for (const [index, name] of names.entries()) {
    if (name && seen.has(name)) {
      throw invalid(`column ${index + 1} has the name of an earlier one`);
    }
    seen.add(name);
  }
  return names;
}

function toRecord(names: string[], cells: string[], row: number): JsonObject {
  if (cells.length !== names.length) {
    throw invalid(
      `row ${row} has ${cells.length} cells, but the header has ${names.length}. It may be cut off, or have a title or a note around the table`,
    );
  }
  const fields: Array<[string, string]> = [];
  cells.forEach((cell, index) => {
    if (names[index]) {
      fields.push([names[index], cell]);
    } else if (index === 0) {
      // Data frames are saved with their row labels in an unnamed column.
      fields.push(['column1', cell]);
    } else if (cell.trim()) {
      throw invalid(
        `column ${index + 1} has a value in row ${row}, but no name. The first row must be the header, not a title`,
      );
    }
  });
  return Object.fromEntries(fields);
}

/** Gives an object for each row below the header. Cells stay text. */
export async function readCsv(body: string): Promise<JsonObject[]> {
  const { text, ...dialect } = csvDialectOf(body);
  const records: JsonObject[] = [];
  let names: string[] | undefined;
  let row = 0;
  const parser = parse({
    ...dialect,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
  });
  try {
    await pipeline(
      piecesOf(text),
      parser,
      async (rows: AsyncIterable<string[]>) => {
        for await (const cells of rows) {
          row++;
          if (!cells.some(cell => cell.trim())) {
            continue;
          }
          if (names) {
            records.push(toRecord(names, cells, row));
          } else {
            names = namesOf(cells);
          }
        }
      },
    );
  } catch (error) {
    throw error instanceof CsvError
      ? invalid(
          `a quote is ${error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'not closed' : 'out of place'} by line ${error.lines}`,
        )
      : error;
  }
  // One line such as "Unauthorized" must not pass for an empty table.
  const isTable = names && names.length > 1 && /[\r\n]/.test(text.slice(-1));
  if (records.length === 0 && !isTable) {
    throw invalid(
      'it has no rows and no whole header, so it may be cut off or be a message',
    );
  }
  return records;
}
