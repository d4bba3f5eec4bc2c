import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/** What `readBody` can decompress, for the Accept-Encoding header. */
export const ACCEPT_ENCODING = 'identity';

export function readBody(
  body: Readable,
  _headers: Record<string, string>,
): Promise<Buffer> {
  return buffer(body);
}
