import { type Entity, stringifyEntityRef } from '@backstage/catalog-model';
import type { JsonValue } from '@backstage/types';
import {
  isJsonObject,
  parseJson,
  UNPATCHED_ANNOTATION,
} from '@tributary/plugin-data-sources-common';
import type { Connector } from '@tributary/plugin-data-sources-node';
import { z } from 'zod';
import type { CatalogReader, EntityFilter } from './CatalogReader';

const filterSchema = z.record(
  z.string(),
  z.union([z.string(), z.array(z.string()).min(1)]),
);

const requestSchema = z.strictObject({
  filter: z
    .union([filterSchema, z.array(filterSchema)])
    .optional()
    .describe(
      'Fields and the values that they must have, as in {"kind": "Component"}; a list matches any',
    ),
});

/** Puts back what patches replaced. A null says that there was nothing. */
function restore(
  value: JsonValue | undefined,
  original: JsonValue | undefined,
): JsonValue | undefined {
  if (!isJsonObject(value) || !isJsonObject(original)) {
    return original ?? undefined;
  }
  const entries = Object.entries(value).map(([key, field]) => [
    key,
    Object.hasOwn(original, key) ? restore(field, original[key]) : field,
  ]);
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
}

/** An entity as its owner wrote it, with its ref as `id`, and without what changes by itself. */
function toRecord(entity: Entity): JsonValue {
  const { apiVersion, kind, spec, relations = [] } = entity;
  const { etag: _, annotations: all = {}, ...metadata } = entity.metadata;
  const { [UNPATCHED_ANNOTATION]: unpatched = '{}', ...annotations } = all;
  const record = {
    id: stringifyEntityRef(entity),
    apiVersion,
    kind,
    metadata: { ...metadata, annotations },
    spec: spec ?? {},
    relations: relations.map(({ type, targetRef }) => ({ type, targetRef })),
  };
  try {
    return restore(record, parseJson(unpatched)) ?? record;
  } catch {
    // Anyone can write that annotation in a file, which must not fail the read.
    return record;
  }
}

/** Reads entities without Tributary's own patches, so that a workflow cannot feed itself. */
export function createCatalogConnector(
  reader: Pick<CatalogReader, 'stream'>,
): Connector<object, z.infer<typeof requestSchema>> {
  return {
    type: 'catalog',
    title: 'Software catalog',
    description:
      "This portal's entities. It is built in, as the integration named catalog",
    settingsSchema: z.strictObject({}),
    requestSchema,
    secretsOf: () => ({ names: [], destinations: [] }),
    connect: () => ({ concurrency: 4, async close() {} }),
    compile({ filter = [] }, compiler) {
      const filters = [filter].flat().map(fields =>
        Object.entries(fields).map(([key, values]) => ({
          key,
          templates: [values]
            .flat()
            .map(value => compiler.at('filter', key).template(value)),
        })),
      );
      return {
        async *read(_, { scope, signal }) {
          const rendered: EntityFilter[] = filters.map(() => ({}));
          for (const [index, fields] of filters.entries()) {
            for (const { key, templates } of fields) {
              rendered[index][key] = await Promise.all(
                templates.map(template => template.render(scope)),
              );
              // The catalog's filter syntax has no way to escape one.
              if (rendered[index][key].some(value => value.includes(','))) {
                throw new Error(
                  `The filter on ${key} has a value with a comma, which the catalog cannot match. Use a filter step`,
                );
              }
            }
          }
          for await (const entities of reader.stream(rendered)) {
            signal.throwIfAborted();
            yield { records: entities.map(toRecord) };
          }
        },
      };
    },
  };
}
