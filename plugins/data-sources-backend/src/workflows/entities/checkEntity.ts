import {
  type Entity,
  EntityPolicies,
  entitySchemaValidator,
  FieldFormatEntityPolicy,
  NoForeignRootFieldsEntityPolicy,
} from '@backstage/catalog-model';
import { toError } from '@backstage/errors';
import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { checkIndexable } from './checkIndexable';
import { EntityError } from './EntityError';
import { findKind } from './kinds';

const parseEntity = entitySchemaValidator();
const policy = EntityPolicies.allOf([
  new NoForeignRootFieldsEntityPolicy(),
  new FieldFormatEntityPolicy(),
]);

/**
 * The catalog acts on `$` keys, fetching `{"$text": url}` with the host's
 * credentials, so one may stand only as it is written in a trusted template.
 */
function checkKeys(value: JsonValue | undefined, template?: JsonValue): void {
  if (Array.isArray(value)) {
    value.forEach(element => checkKeys(element));
  } else if (isJsonObject(value)) {
    for (const [key, inner] of Object.entries(value)) {
      const written = isJsonObject(template) ? template[key] : undefined;
      const isLiteral = written !== undefined && isSame(written, inner);
      if (key.startsWith('$') && !isLiteral) {
        throw new EntityError(
          `the placeholder ${key} cannot come from data, or from a workflow outside dataSources.trustedWorkflows. Leave that field out, or pass it through $string()`,
        );
      }
      checkKeys(inner, written);
    }
  }
}

function isSame(first: JsonValue, second: JsonValue | undefined): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

function checkAnnotations({ metadata }: Entity): void {
  const reserved = Object.keys(metadata.annotations ?? {}).find(key =>
    /^(backstage\.io\/managed-by-|tributary\/)/i.test(key),
  );
  if (reserved) {
    throw new EntityError(
      `the annotation ${reserved} says who owns an entity, and cannot be set`,
    );
  }
}

async function checkKind(entity: Entity): Promise<void> {
  const kind = findKind(entity.kind);
  await kind?.validator.check(entity);
  for (const [key, type] of Object.entries(kind?.spec ?? {})) {
    const refs = type === 'typedRefs' ? [entity.spec?.[key] ?? []].flat() : [];
    const untyped = refs.find(ref => !String(ref).includes(':'));
    if (untyped) {
      throw new EntityError(
        `spec.${key} needs a kind in each ref, as in component:${untyped}`,
      );
    }
  }
}

/** Gives an entity that the catalog will accept, or says why it would not. */
export async function checkEntity(
  value: JsonValue | undefined,
  trustedTemplate?: JsonValue,
): Promise<Entity> {
  checkKeys(value, trustedTemplate);
  checkIndexable(value);
  try {
    const entity = parseEntity(value);
    checkAnnotations(entity);
    await policy.enforce(entity);
    await checkKind(entity);
    return entity;
  } catch (error) {
    throw new EntityError(toError(error).message);
  }
}
