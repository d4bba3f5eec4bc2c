import type { JsonObject } from '@backstage/types';
import {
  isJsonObject,
  type SpecStatus,
} from '@tributary/plugin-data-sources-common';
import { shorten } from '../../expressions';
import { LimitError, limits } from '../../limits';
import { TimeSlice } from '../../streams';
import type { Operation } from '../Operation';
import { type Documents, SpecError } from './Documents';
import { implyPaging } from './implyPaging';
import { readParameters } from './readParameters';
import { readResponse } from './readResponse';
import { relativePath, serverPathsOf } from './relativePath';
import { Schemas } from './Schemas';
import { listOf, objectOf, proseOf, stringOf } from './values';

/** A POST counts only where its path says that it reads, and it gives a list. */
const READING_POST = /[/.:_](search|list)\/?$/i;

export interface Operations {
  operations: Operation[];
  skipped: SpecStatus['skipped'];
}

function readOperation(
  {
    method,
    path,
    item,
  }: Pick<Operation, 'method' | 'path'> & { item: JsonObject },
  documents: Documents,
  schemas: Schemas,
  baseUrl: URL,
): Operation {
  const value = item[method.toLowerCase()];
  if (!isJsonObject(value)) {
    throw new SpecError('It is not an object');
  }
  const operation = documents.resolve(value);
  // Some specs tell operations on one path apart by a fragment.
  const ownPath = path.split('#')[0].replace(/^\/?/, '/');
  const servers = serverPathsOf(
    [operation, item, documents.root],
    documents.url,
  );
  const relative = relativePath(ownPath, servers, baseUrl);
  const parameters = readParameters(
    relative,
    [item.parameters, operation.parameters],
    documents,
    schemas,
  );
  const response = readResponse(operation, ownPath, documents, schemas);
  const description = proseOf(operation.description);
  return {
    method,
    path: relative,
    summary:
      proseOf(operation.summary ?? item.summary) ??
      description?.split('. ')[0] ??
      proseOf(operation.operationId) ??
      '',
    description,
    tags: listOf(operation.tags).flatMap(tag => stringOf(tag) ?? []),
    deprecated: operation.deprecated === true || undefined,
    parameters,
    fields: response.fields,
    isList: response.isList,
    records: response.records,
    id: response.id,
    pagination: implyPaging(parameters, response),
  };
}

/** The operations that read, of Swagger 2.0 or OpenAPI 3. */
export async function readOperations(
  documents: Documents,
  baseUrl: URL,
): Promise<Operations> {
  const schemas = new Schemas(documents);
  const slice = new TimeSlice();
  const result: Operations = { operations: [], skipped: [] };

  async function attempt<T>(
    name: string,
    read: () => T,
  ): Promise<T | undefined> {
    try {
      return await documents.reading(read);
    } catch (error) {
      if (!(error instanceof SpecError)) {
        throw error;
      }
      result.skipped.push({
        operation: shorten(name, 300),
        message: error.message,
      });
      return undefined;
    }
  }

  const paths = await documents.reading(() =>
    documents.resolve(documents.root.paths),
  );
  for (const path of Object.keys(paths).filter(key => !key.startsWith('x-'))) {
    const item = {
      ...(await attempt(path, () => documents.resolve(paths[path]))),
      ...objectOf(paths[path]),
    };
    for (const method of ['GET', 'POST'] as const) {
      const mayRead =
        method.toLowerCase() in item &&
        (method === 'GET' || READING_POST.test(path));
      const operation =
        mayRead &&
        (await attempt(`${method} ${path}`, () =>
          readOperation({ method, path, item }, documents, schemas, baseUrl),
        ));
      if (
        operation &&
        (method === 'GET' || (operation.isList && operation.fields.length > 0))
      ) {
        result.operations.push(operation);
      }
    }
    if (result.operations.length > limits.specOperations) {
      throw new LimitError(
        `The spec has more than ${limits.specOperations} operations that read. Use a part of it`,
      );
    }
    if (slice.isOver) {
      await slice.giveWay();
    }
  }
  return result;
}
