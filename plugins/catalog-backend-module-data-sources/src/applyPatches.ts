import {
  apiEntityV1alpha1Validator,
  componentEntityV1alpha1Validator,
  domainEntityV1alpha1Validator,
  type Entity,
  entitySchemaValidator,
  FieldFormatEntityPolicy,
  groupEntityV1alpha1Validator,
  locationEntityV1alpha1Validator,
  parseEntityRef,
  resourceEntityV1alpha1Validator,
  systemEntityV1alpha1Validator,
  userEntityV1alpha1Validator,
} from '@backstage/catalog-model';
import type { JsonObject, JsonValue } from '@backstage/types';
import {
  isJsonObject,
  parseJson,
  type Patch,
  UNPATCHED_ANNOTATION,
} from '@tributary/plugin-data-sources-common';
import { isDeepStrictEqual } from 'node:util';

type Value = JsonValue | undefined;

const parseEntity = entitySchemaValidator();
const fieldFormats = new FieldFormatEntityPolicy();
const KIND_VALIDATORS = [
  apiEntityV1alpha1Validator,
  componentEntityV1alpha1Validator,
  domainEntityV1alpha1Validator,
  groupEntityV1alpha1Validator,
  locationEntityV1alpha1Validator,
  resourceEntityV1alpha1Validator,
  systemEntityV1alpha1Validator,
  userEntityV1alpha1Validator,
];

/** Unless it overwrites, a patch only fills gaps and adds to lists. */
function merge(owned: Value, patch: Value, overwrite: boolean): Value {
  if (isJsonObject(owned) && isJsonObject(patch)) {
    const merged = Object.entries(patch).map(([key, value]) => [
      key,
      merge(
        Object.hasOwn(owned, key) ? owned[key] : undefined,
        value,
        overwrite,
      ),
    ]);
    return { ...owned, ...Object.fromEntries(merged) };
  }
  if (Array.isArray(owned) && Array.isArray(patch) && !overwrite) {
    return [
      ...owned,
      ...patch.filter(
        added => !owned.some(element => isDeepStrictEqual(element, added)),
      ),
    ];
  }
  return overwrite ? (patch ?? owned) : (owned ?? patch);
}

/** What `before` had wherever `after` differs, with null for nothing. */
function replacedIn(before: JsonObject, after: JsonObject): JsonObject {
  const replaced = Object.entries(after).flatMap(([key, value]) => {
    const original = before[key];
    if (isDeepStrictEqual(original, value)) {
      return [];
    }
    return [
      [
        key,
        isJsonObject(original) && isJsonObject(value)
          ? replacedIn(original, value)
          : (original ?? null),
      ],
    ];
  });
  return Object.fromEntries(replaced);
}

async function validate(value: Value): Promise<void> {
  const entity = parseEntity(value);
  await fieldFormats.enforce(entity);
  for (const validator of KIND_VALIDATORS) {
    await validator.check(entity);
  }
  // The catalog throws on these when it works out relations.
  [entity.spec?.dependsOn ?? [], entity.spec?.dependencyOf ?? []]
    .flat()
    .forEach(ref => parseEntityRef(String(ref)));
}

/** Patches an entity. A patch that would make it invalid is dropped, and heard of. */
export async function applyPatches(
  entity: Entity,
  patches: Patch[],
  onDropped: (error: unknown) => void,
): Promise<Entity> {
  const original = parseJson(JSON.stringify(entity));
  let patched: Value = original;
  for (const { set, overwrite } of patches) {
    const next: Value = merge(patched, set, overwrite);
    try {
      await validate(next);
      patched = next;
    } catch (error) {
      onDropped(error);
    }
  }
  if (
    !isJsonObject(original) ||
    !isJsonObject(patched) ||
    isDeepStrictEqual(original, patched)
  ) {
    return entity;
  }
  const annotations = {
    [UNPATCHED_ANNOTATION]: JSON.stringify(replacedIn(original, patched)),
  };
  return parseEntity(merge(patched, { metadata: { annotations } }, true));
}
