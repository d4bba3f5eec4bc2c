import { setImmediate } from 'node:timers/promises';
import { FormatError } from './FormatError';

const LARGE_BYTES = 4_000_000;

const BYTE_ORDER_MARKS = [
  ['\xef\xbb\xbf', 'utf-8'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
];

/** The encoding that a body states, in the order of RFC 7303. */
function encodingOf(bytes: Buffer, contentType: string): string {
  const start = bytes.toString('latin1', 0, 100);
  return (
    BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ??
    /;\s*charset="?([\w.:-]{1,40})/i.exec(contentType)?.[1] ??
    /^<\?xml[^>]*encoding=["']([\w.:-]+)/.exec(start)?.[1] ??
    'utf-8'
  );
}

/** Refuses bytes that do not fit their encoding, rather than garble them. */
export async function decodeText(
  bytes: Buffer,
  contentType: string,
): Promise<string> {
  const encoding = encodingOf(bytes, contentType);
  if (bytes.length > LARGE_BYTES) {
    // Keeps this pause apart from that of joining the bytes.
    await setImmediate();
  }
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new FormatError(
      `The body cannot be read as ${encoding} text. Save it as UTF-8 or name its encoding, such as windows-1252: in the step for a file, or in the content type`,
    );
  }
}
