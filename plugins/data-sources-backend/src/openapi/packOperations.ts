import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { inMegabytes, LimitError, limits } from '../limits';
import { TimeSlice } from '../streams';
import { type Operation, operationSchema } from './Operation';

// One compressed value of JSON Lines, so that one statement replaces a list.

export async function packOperations(operations: Operation[]): Promise<Buffer> {
  const slice = new TimeSlice();
  const lines: Buffer[] = [];
  let size = 0;
  for (const operation of operations) {
    const line = Buffer.from(`${JSON.stringify(operation)}\n`);
    lines.push(line);
    size += line.length;
    if (size > limits.specBytes) {
      throw new LimitError(
        `The spec's endpoints come to more than ${inMegabytes(limits.specBytes)}. Use a part of it`,
      );
    }
    if (slice.isOver) {
      await slice.giveWay();
    }
  }
  return promisify(gzip)(Buffer.concat(lines), { level: 1 });
}

export async function unpackOperations(packed: Buffer): Promise<Operation[]> {
  const bytes = await promisify(gunzip)(packed, { chunkSize: 1024 * 1024 });
  const slice = new TimeSlice();
  const operations: Operation[] = [];
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf('\n', start);
    operations.push(
      operationSchema.parse(JSON.parse(bytes.toString('utf8', start, end))),
    );
    start = end + 1;
    if (slice.isOver) {
      await slice.giveWay();
    }
  }
  return operations;
}
