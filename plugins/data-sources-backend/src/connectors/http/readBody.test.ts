import { Readable } from 'node:stream';
import {
  brotliCompressSync,
  deflateRawSync,
  deflateSync,
  gzipSync,
} from 'node:zlib';
import { LimitError } from '../../limits';
import { readBody } from './readBody';

const read = (bytes, encoding) =>
  readBody(Readable.from([bytes]), { 'content-encoding': encoding });
const megabyte = Buffer.alloc(2 ** 20);

jest.setTimeout(60_000);

describe('readBody', () => {
  it.each([
    ['GZIP', gzipSync],
    ['deflate', deflateSync],
    ['deflate', deflateRawSync],
    ['br', brotliCompressSync],
    ['gzip, br', text => brotliCompressSync(gzipSync(text))],
  ])('reads %s, unless it is cut off', async (encoding, compress) => {
    const text = JSON.stringify([...Array(500).keys()]);
    const bytes = compress(text);

    expect(String(await read(bytes, encoding))).toBe(text);
    await expect(read(bytes.subarray(0, -4), encoding)).rejects.toThrow(
      'cut off',
    );
  });

  it('refuses a body that decompresses to too much', async () => {
    const bytes = Buffer.concat(Array(2000).fill(gzipSync(megabyte)));
    await expect(read(bytes, 'gzip')).rejects.toThrow(LimitError);
  });

  it('stops reading an endless body', async () => {
    const body = new Readable({ read: () => body.push(megabyte) });
    await expect(readBody(body, {})).rejects.toThrow(LimitError);
    expect(body.destroyed).toBe(true);
  });
});
