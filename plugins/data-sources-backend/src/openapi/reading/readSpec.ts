import type { JsonValue } from '@backstage/types';
import { inMegabytes, LimitError, limits } from '../../limits';
import { Documents, SpecError } from './Documents';
import { parseDocument } from './parseDocument';
import { type Operations, readOperations } from './readOperations';
import { objectOf } from './values';

export interface SpecDocument {
  bytes: Buffer;
  /** What its relative references start from. */
  url?: string;
}

/** Turns a spec, and the documents that it refers to, into operations. */
export async function readSpec(
  { bytes, url }: SpecDocument,
  options: {
    baseUrl: URL;
    signal: AbortSignal;
    download(url: URL): Promise<SpecDocument>;
  },
): Promise<Operations & { unreachable: string[] }> {
  const { baseUrl, signal, download } = options;
  let size = 0;
  function parse(document: Buffer): Promise<JsonValue> {
    size += document.length;
    if (size > limits.specBytes) {
      throw new LimitError(
        `The spec is larger than ${inMegabytes(limits.specBytes)}. Use a part of it`,
      );
    }
    return parseDocument(document, signal);
  }

  const root = objectOf(await parse(bytes));
  if (!/^[23](\.|$)/.test(`${root.openapi ?? root.swagger}`)) {
    throw new SpecError(
      'The document is not Swagger 2.0 or OpenAPI 3: it has no `openapi` or `swagger` key with such a version',
    );
  }
  const documents = new Documents(root, url, async target =>
    parse((await download(target)).bytes),
  );
  const operations = await readOperations(documents, baseUrl);
  signal.throwIfAborted();
  return { ...operations, unreachable: documents.failures };
}
