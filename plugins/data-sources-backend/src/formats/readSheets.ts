import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import { TimeSlice } from '../streams';

// Parsing a large sheet takes seconds without a pause, so a thread does it, and
// sends the rows in pieces that are quick to take in. The library blanks a cell
// that shows an error, so those are first retyped as text, which a CSV has too.
const SCRIPT = String.raw`
  const { parentPort, workerData: { library, zipLibrary, bytes } } = require('node:worker_threads');
  const { unzipSync, zipSync } = require(zipLibrary);
  const files = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) });
  for (const [name, file] of Object.entries(files)) {
    const xml = Buffer.from(file).toString('latin1');
    files[name] = Buffer.from(xml.replace(/(<(?:\w+:)?c\b[^<>]*\st=["'])e(?=["'])/g, '$1str'), 'latin1');
  }
  const loaded = require(library);
  (loaded.default ?? loaded)(Buffer.from(zipSync(files, { level: 0 })), { trim: false }).then(sheets => {
    for (const { sheet, data } of sheets) {
      for (let start = 0; start < data.length; start += 500) {
        parentPort.postMessage({ sheet, rows: JSON.stringify(data.slice(start, start + 500), function (key, value) {
          return this[key] instanceof Date ? { time: this[key].getTime() } : value;
        }) });
      }
    }
  });
`;

const pieceSchema = z.object({ sheet: z.string(), rows: z.string() });
const cellSchema = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.null(),
  z.object({ time: z.number() }),
]);
const rowsSchema = z.array(z.array(cellSchema));

export type Cell = z.infer<typeof cellSchema>;

/** The rows of each sheet that has any, by its name. */
export async function readSheets(
  bytes: Buffer,
): Promise<Map<string, Cell[][]>> {
  const library = require.resolve('read-excel-file/node');
  const worker = new Worker(SCRIPT, {
    eval: true,
    execArgv: [],
    workerData: { library, zipLibrary: require.resolve('fflate'), bytes },
  });
  const sheets = new Map<string, Cell[][]>();
  const slice = new TimeSlice();
  for await (const [message] of on(worker, 'message', { close: ['exit'] })) {
    const piece = pieceSchema.parse(message);
    const rows = sheets.get(piece.sheet) ?? [];
    rows.push(...rowsSchema.parse(JSON.parse(piece.rows)));
    sheets.set(piece.sheet, rows);
    if (slice.isOver) {
      await slice.giveWay();
    }
  }
  return sheets;
}
