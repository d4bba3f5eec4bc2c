import { ResponseError } from '@backstage/errors';

/** The backend's own words, which name the cause and the cure. */
export function messageOf(error: Error): string {
  return error instanceof ResponseError ? error.cause.message : error.message;
}
