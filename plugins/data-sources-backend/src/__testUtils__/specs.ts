export const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });

export const record = (types: Record<string, string | object>) => ({
  type: 'object',
  properties: Object.fromEntries(
    Object.entries(types).map(([name, type]) => [
      name,
      typeof type === 'string' ? { type } : type,
    ]),
  ),
});

export const listOf = (items: object) => ({ type: 'array', items });

export const inQuery = (
  name: string,
  schema: object = { type: 'integer' },
) => ({ name, in: 'query', schema });

/** A path item with one GET. */
export const getting = (summary: string, schema?: object, more = {}) => ({
  get: {
    summary,
    responses: {
      200: { content: schema && { 'application/json': { schema } } },
    },
    ...more,
  },
});

export const specOf = (paths: object, more = {}) => ({
  openapi: '3.1.0',
  paths,
  ...more,
});
