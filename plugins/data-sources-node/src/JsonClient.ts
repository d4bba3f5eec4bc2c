import type { JsonValue } from '@backstage/types';
import type { CallContext } from './Reader';

/**
 * These keys mean what they do in an `http` integration, and call for the same
 * secrets: `token`, `password` or `key`.
 *
 * @public
 */
export interface JsonClientSettings {
  baseUrl: string;
  auth?:
    | { type: 'none' | 'bearer' }
    | { type: 'basic'; username: string }
    | { type: 'apiKey'; in: 'header' | 'query'; name: string; prefix?: string };
  timeout?: string;
  concurrency?: number;
  tls?: { ca?: string };
}

/** @public */
export interface JsonRequest {
  method: 'GET' | 'POST' | 'DELETE';
  /** Under `baseUrl`, and already encoded. */
  path: string;
  query?: Record<string, string>;
  body?: JsonValue;
}

/**
 * Speaks JSON over HTTP, with the network guard, proxy, request budget, retries
 * and size limits of an `http` integration. Long integers arrive as strings.
 *
 * @public
 */
export interface JsonClient {
  /** A bad status is an error that quotes the start of the answer. */
  send(request: JsonRequest, context: CallContext): Promise<JsonValue>;
  close(): Promise<void>;
}
