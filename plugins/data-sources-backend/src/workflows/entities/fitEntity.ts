import type { JsonObject, JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { toEntityName, toNamespace, toTag } from '../../expressions';
import { type FieldType, findKind } from './kinds';

type Value = JsonValue | undefined;
/** Makes a value fit. What cannot be fitted is left for validation to name. */
type Fit = (value: Value) => Value;

function mapFields(
  object: JsonObject,
  map: (value: Value, key: string) => Value,
): JsonObject {
  return Object.fromEntries(
    Object.entries(object)
      .map(([key, value]) => [key, map(value, key)])
      .filter(([, value]) => value !== undefined),
  );
}

function withoutNulls(value: Value): Value {
  if (Array.isArray(value)) {
    return value.map(withoutNulls).filter(element => element !== undefined);
  }
  return isJsonObject(value)
    ? mapFields(value, withoutNulls)
    : (value ?? undefined);
}

function text(convert: (value: string) => string = String): Fit {
  return value => {
    if (value === undefined || value === '') {
      return undefined;
    }
    return typeof value === 'object' ? value : convert(String(value));
  };
}

function listOf(fit: Fit): Fit {
  return value => {
    const elements = [value].flat(2).map(fit);
    return value === undefined
      ? undefined
      : [...new Set(elements.filter(element => element !== undefined))];
  };
}

function fields(fits: Record<string, Fit>): Fit {
  return value => {
    if (!isJsonObject(value)) {
      return value;
    }
    const fitted = { ...value };
    for (const [key, fit] of Object.entries(fits)) {
      fitted[key] = fit(value[key]);
    }
    return mapFields(fitted, field => field);
  };
}

function eachField(fit: Fit): Fit {
  return value => (isJsonObject(value) ? mapFields(value, fit) : value);
}

/** Fits `kind:namespace/name`. Without a kind, only a valid namespace is one. */
export function toRef(ref: string): string {
  const [, kind = '', rest] =
    /^([a-z][a-z0-9]*:(?!\s))?(.*)$/is.exec(ref) ?? [];
  const [, namespace, name] = /^([^/]+)\/(.+)$/s.exec(rest) ?? [];
  if (namespace && (kind || toNamespace(namespace) === namespace)) {
    return `${kind}${toNamespace(namespace)}/${toEntityName(name)}`;
  }
  return kind + toEntityName(rest);
}

const refs = listOf(text(toRef));

const SPEC_FITS: Record<FieldType, Fit> = {
  text: text(),
  texts: listOf(text()),
  ref: text(toRef),
  refs,
  'refs!': value => refs(value) ?? [],
  typedRefs: refs,
};

const links = listOf(link =>
  isJsonObject(link) && !link.url
    ? undefined
    : fields({ title: text(), icon: text(), type: text() })(link),
);

const metadata = fields({
  name: text(toEntityName),
  namespace: text(toNamespace),
  title: text(),
  description: text(),
  tags: listOf(text(toTag)),
  labels: eachField(text(toEntityName)),
  annotations: eachField(value =>
    typeof value === 'string' ? value : JSON.stringify(value),
  ),
  links,
});

const profile = fields({ displayName: text(), email: text(), picture: text() });

/** Bends a rendered template towards the schema of its kind. */
export function fitEntity(rendered: Value, kindName: string): Value {
  const kind = findKind(kindName);
  const specFits = Object.entries(kind?.spec ?? {}).map(([key, type]) => [
    key,
    SPEC_FITS[type],
  ]);
  return fields({
    apiVersion: value => value ?? 'backstage.io/v1alpha1',
    kind: () => kind?.name ?? kindName,
    metadata,
    spec: value =>
      kind
        ? fields({ ...Object.fromEntries(specFits), profile })(value ?? {})
        : value,
  })(withoutNulls(rendered));
}
