import { toError } from '@backstage/errors';
import type { JsonObject, JsonPrimitive } from '@backstage/types';
import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { inMegabytes, LimitError, limits } from '../limits';
import { FormatError } from './FormatError';
import { toRecords } from './toRecords';

/** A workbook is a zip file, whose directory says how large it unpacks. */
function checkUnpackedSize(bytes: Buffer): void {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  if (size > limits.workbookBytes) {
    throw new LimitError(
      `The workbook unpacks to more than ${inMegabytes(limits.workbookBytes)}. Save the sheet as CSV`,
    );
  }
}

function toValue(cell: unknown): JsonPrimitive {
  if (cell instanceof Date) {
    // A time is a fraction of a day, which leaves it a hair off its second.
    const time = new Date(Math.round(cell.getTime() / 1000) * 1000);
    return time.toISOString().replace('T00:00:00.000Z', '');
  }
  if (typeof cell === 'number') {
    // Excel shows 15 digits, and so 0.3 for what it stores as 0.30000000000000004.
    return Number(cell.toPrecision(15));
  }
  return typeof cell === 'string' || typeof cell === 'boolean' ? cell : null;
}

/** Reads one sheet. Dates are ISO text, and formulas give their saved results. */
export async function readExcel(
  bytes: Buffer,
  options: { sheet?: string; headerRow?: number },
): Promise<JsonObject[]> {
  let sheets;
  try {
    checkUnpackedSize(bytes);
    sheets = await readWorkbook(bytes, { trim: false });
  } catch (error) {
    throw error instanceof LimitError
      ? error
      : new FormatError(
          `This is not an Excel workbook that can be read (${toError(error).message}). Save it as .xlsx, with no password`,
        );
  }

  const filled = sheets.filter(({ data }) => data.length > 0);
  const wanted = options.sheet?.toLowerCase();
  const found =
    wanted === undefined
      ? filled
      : sheets.filter(({ sheet }) => sheet.toLowerCase() === wanted);
  if (found.length !== 1) {
    throw new FormatError(
      `Set sheet to one of those with something in them: ${filled.map(({ sheet }) => sheet).join(', ') || 'none has'}`,
    );
  }
  const rows = found[0].data.map((cells, index) => ({
    number: index + 1,
    cells: cells.map(toValue),
  }));
  return (await toRecords(rows, options.headerRow)).records;
}
