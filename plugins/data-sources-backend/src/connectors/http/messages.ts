import type { JsonValue } from '@backstage/types';

/** A request with its templates filled in, before it is signed. */
export interface Call {
  method: 'GET' | 'POST' | 'DELETE';
  url: URL;
  /** By lower-case name. */
  headers: Record<string, string>;
  body?: JsonValue;
}

export interface Answer {
  /** Where it came from, after any redirects. */
  url: URL;
  status: number;
  /** By lower-case name. */
  headers: Record<string, string>;
  body: Buffer;
  /** Set when the API said 304, and this is the cached answer. */
  replayed?: { ageMs: number; forget(): void };
}

/** Tells calls apart. */
export function keyOf({ url, headers, body }: Call): string {
  return JSON.stringify([url, headers, body]);
}

/** Names a call in a message, without the query, which may hold secrets. */
export function describeCall({ method, url }: Call): string {
  return `${method} ${url.pathname}`;
}
