import type { JsonObject } from '@backstage/types';
import type { Endpoint } from '@tributary/plugin-data-sources-common';
import { toJson } from '../../drafts/envelope';
import { objectAt } from '../../drafts/paths';
import { requestOf, type StepType } from './steps';

/** Splits a path at the slashes that are outside its templates. */
export function segmentsOf(path: string): string[] {
  return path.split(/\/(?![^{]*}})/);
}

/** The endpoint that a step's path calls. A literal segment beats a parameter. */
export function findEndpoint(
  endpoints: Endpoint[],
  path: string,
  method: string,
): Endpoint | undefined {
  const given = segmentsOf(path);
  return endpoints
    .filter(endpoint => {
      const parts = segmentsOf(endpoint.path);
      return (
        endpoint.method?.toUpperCase() === method &&
        parts.length === given.length &&
        parts.every((part, i) => part === given[i] || part.includes('{'))
      );
    })
    .sort((a, b) => a.path.split('{').length - b.path.split('{').length)[0];
}

/** The request with which a step of this type calls an endpoint. */
export function requestFor(endpoint: Endpoint, type: StepType): JsonObject {
  const last = toJson(endpoint.steps.at(-1) ?? {});
  const { as, ...request } = objectAt(requestOf(last), []);
  if (type === 'fetch' && endpoint.method && endpoint.steps.length > 1) {
    // A first step has no item to fill the path from.
    request.path = endpoint.path.replace(/{([^}]+)}/g, '{{ $$$1 }}');
  }
  const word = endpoint.path.split('/').filter(part => /^\w+$/.test(part));
  return type === 'enrich'
    ? { ...request, as: as ?? word.at(-1) ?? 'details' }
    : request;
}
