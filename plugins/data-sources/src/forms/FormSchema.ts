import type { JsonObject, JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { z } from 'zod';

/** The part of JSON Schema that a form follows. */
export interface FormSchema {
  type?: string | string[];
  title?: string;
  description?: string;
  contentMediaType?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, FormSchema>;
  additionalProperties?: FormSchema;
  items?: FormSchema;
  oneOf?: FormSchema[];
  anyOf?: FormSchema[];
}

export interface FieldProps {
  label: string;
  schema: FormSchema;
  isRequired?: boolean;
  isDisabled?: boolean;
  value: JsonValue | undefined;
  onChange(value: JsonValue | undefined): void;
}

// What a form cannot follow, such as `false` or a tuple, says nothing.
export const formSchema: z.ZodType<FormSchema> = z.lazy(() =>
  z
    .object({
      type: z.union([z.string(), z.array(z.string())]),
      title: z.string(),
      description: z.string(),
      contentMediaType: z.string(),
      default: z.unknown(),
      const: z.unknown(),
      enum: z.array(z.unknown()),
      required: z.array(z.string()),
      properties: z.record(z.string(), formSchema),
      additionalProperties: formSchema,
      items: formSchema,
      oneOf: z.array(formSchema),
      anyOf: z.array(formSchema),
    })
    .partial()
    .catch({}),
);

/** The alternatives of a union, with those of nested unions. */
export function branchesOf(schema: FormSchema): FormSchema[] {
  return (schema.oneOf ?? schema.anyOf)?.flatMap(branchesOf) ?? [schema];
}

const ACRONYMS = /\b(url|id|tls|ca|api|jwt|http|sql|ssl|json|csv|xml|yaml)\b/g;
const NAMES: Record<string, string | undefined> = {
  openapi: 'OpenAPI spec',
  oauth2: 'OAuth 2.0',
  auth: 'Authentication',
};

/** Turns a key such as `baseUrl` into "Base URL". */
export function labelOf(key: string): string {
  const words = key
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(ACRONYMS, word => word.toUpperCase());
  return NAMES[key] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

export function objectOf(value: JsonValue | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

/** Sets a key in its place, or removes it for `undefined`. */
export function withKey(
  object: JsonObject,
  key: string,
  value: JsonValue | undefined,
): JsonObject {
  return Object.fromEntries(
    Object.entries({ ...object, [key]: value }).filter(
      ([, kept]) => kept !== undefined,
    ),
  );
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
