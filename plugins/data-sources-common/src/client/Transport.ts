import { ResponseError } from '@backstage/errors';
import type { z } from 'zod';

/**
 * What a client needs from its host, in the frontend or the backend.
 *
 * @public
 */
export interface ClientOptions {
  discoveryApi: { getBaseUrl(pluginId: string): Promise<string> };
  /** Must add the caller's credentials. */
  fetchApi: { fetch: typeof fetch };
}

type Values = Record<string, string | number | boolean | string[] | undefined>;

interface Call {
  method: string;
  path: string;
  params?: Values;
  query?: Values;
  headers?: Values;
  body?: unknown;
  /** The media type of a body that is text or bytes, and not JSON. */
  bodyType?: string;
}

function present(values: Values = {}): Array<[string, string]> {
  return Object.entries(values).flatMap(([name, value]) =>
    [value ?? []].flat().map((one): [string, string] => [name, String(one)]),
  );
}

/** Carries the calls of the generated client. */
export class Transport {
  constructor(private readonly options: ClientOptions) {}

  async json<T>(call: Call, schema: z.ZodType<T>): Promise<T> {
    const response = await this.send(call);
    return schema.parse(await response.json());
  }

  async text(call: Call): Promise<string> {
    return (await this.send(call)).text();
  }

  async send(call: Call): Promise<Response> {
    const { discoveryApi, fetchApi } = this.options;
    const path = call.path.replace(/{(\w+)}/g, (_, name: string) =>
      encodeURIComponent(String(call.params?.[name] ?? '')),
    );
    const url = new URL((await discoveryApi.getBaseUrl('data-sources')) + path);
    url.search = new URLSearchParams(present(call.query)).toString();
    const headers = new Headers(present(call.headers));
    if (call.body !== undefined) {
      headers.set('content-type', call.bodyType ?? 'application/json');
    }

    const response = await fetchApi.fetch(url.href, {
      method: call.method,
      headers: Object.fromEntries(headers),
      body:
        call.bodyType &&
        (typeof call.body === 'string' || call.body instanceof Blob)
          ? call.body
          : JSON.stringify(call.body),
    });
    if (!response.ok) {
      throw await ResponseError.fromResponse(response);
    }
    return response;
  }
}
