import { toError } from '@backstage/errors';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { brotliDecompress, gunzip, inflate, inflateRaw } from 'node:zlib';
import { inMegabytes, LimitError, limits } from '../../limits';

/** What `readBody` can decompress, for the Accept-Encoding header. */
export const ACCEPT_ENCODING = 'gzip, deflate, br';

function tooLarge(): LimitError {
  return new LimitError(
    `The answer is larger than ${inMegabytes(limits.responseBytes)}. Ask for smaller pages or fewer fields`,
  );
}

function decompressorOf(
  encoding: string,
  bytes: Buffer,
): typeof gunzip | undefined {
  switch (encoding) {
    case 'gzip':
    case 'x-gzip':
      return gunzip;
    case 'deflate':
      // Some servers leave out the zlib header, which names method 8.
      return bytes[0] % 16 === 8 ? inflate : inflateRaw;
    case 'br':
      return brotliDecompress;
    default:
      return undefined;
  }
}

async function decompress(bytes: Buffer, encoding: string): Promise<Buffer> {
  const decompressor = decompressorOf(encoding, bytes);
  if (!decompressor || bytes.length === 0) {
    return bytes;
  }
  try {
    return await promisify(decompressor)(bytes, {
      chunkSize: 64 * 1024,
      maxOutputLength: limits.responseBytes,
    });
  } catch (thrown) {
    const error = toError(thrown);
    throw error.code === 'ERR_BUFFER_TOO_LARGE'
      ? tooLarge()
      : new Error(
          `The ${encoding} body is cut off or damaged: ${error.message}`,
        );
  }
}

/** Reads and decompresses a body, and stops as soon as it is too large. */
export async function readBody(
  body: Readable,
  headers: Record<string, string>,
): Promise<Buffer> {
  const declared = Number(headers['content-length'] ?? 0);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > limits.responseBytes || declared > limits.responseBytes) {
      throw tooLarge();
    }
    chunks.push(chunk);
  }
  let bytes: Buffer = Buffer.concat(chunks);
  const encodings = (headers['content-encoding'] ?? '')
    .toLowerCase()
    .split(',');
  for (const encoding of encodings.reverse()) {
    bytes = await decompress(bytes, encoding.trim());
  }
  return bytes;
}
