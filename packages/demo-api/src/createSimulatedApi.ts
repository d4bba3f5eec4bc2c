import { type Request, Router } from 'express';

interface Endpoint {
  /** With `{name}` for a parameter. */
  path: string;
  summary: string;
  /** A record like those it gives, from which the spec's schema is made. */
  example: object;
  /** The key that a list stands under, if the body is not the list itself. */
  key?: string;
  /** A list is served in pages, and nothing is a 404. */
  read(request: Request): object | undefined;
}

const DEFAULT_PAGE_SIZE = 20;

function schemaOf(example: unknown): object {
  if (Array.isArray(example)) {
    return { type: 'array', items: schemaOf(example[0]) };
  }
  if (typeof example === 'object' && example !== null) {
    const fields = Object.entries(example).map(([key, value]) => [
      key,
      schemaOf(value),
    ]);
    return { type: 'object', properties: Object.fromEntries(fields) };
  }
  return { type: typeof example };
}

function operationOf({ path, summary, example, key }: Endpoint): object {
  const inPath = [...path.matchAll(/{(\w+)}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = (Array.isArray(example) ? ['page', 'per_page'] : []).map(
    name => ({
      name,
      in: 'query',
      schema: { type: 'integer', minimum: 1 },
    }),
  );
  const schema = schemaOf(key ? { [key]: example } : example);
  return {
    summary,
    parameters: [...inPath, ...inQuery],
    responses: {
      200: {
        description: summary,
        ...(Array.isArray(example) && {
          headers: { Link: { schema: { type: 'string' } } },
        }),
        content: { 'application/json': { schema } },
      },
    },
  };
}

/** Serves endpoints with Link paging, and their spec at `/openapi.json`. */
export function createSimulatedApi(
  title: string,
  endpoints: Endpoint[],
): Router {
  const router = Router();

  router.get('/openapi.json', (request, response) => {
    response.json({
      openapi: '3.0.3',
      info: { title, version: '1' },
      servers: [{ url: request.baseUrl }],
      paths: Object.fromEntries(
        endpoints.map(endpoint => [
          endpoint.path,
          { get: operationOf(endpoint) },
        ]),
      ),
    });
  });

  for (const { path, key, read } of endpoints) {
    router.get(path.replace(/{(\w+)}/g, ':$1'), (request, response) => {
      const found = read(request);
      if (!Array.isArray(found)) {
        response
          .status(found ? 200 : 404)
          .json(found ?? { message: 'Not found' });
        return;
      }
      const page = Number(request.query.page ?? 1);
      const size = Math.min(
        Number(request.query.per_page ?? DEFAULT_PAGE_SIZE),
        100,
      );
      if (page * size < found.length) {
        const next = new URL(
          request.originalUrl,
          `http://${request.get('host')}`,
        );
        next.searchParams.set('page', String(page + 1));
        response.links({ next: next.href });
      }
      const records = found.slice((page - 1) * size, page * size);
      response.json(key ? { [key]: records } : records);
    });
  }
  return router;
}
