import { toError } from '@backstage/errors';
import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import type { Compiler, Scope } from '@tributary/plugin-data-sources-node';
import { parseBody } from '../../formats';
import type { HttpRequest } from './httpRequest';
import { type Answer, type Call, describeCall } from './messages';

function isFilled(value: JsonValue | undefined): boolean {
  return typeof value === 'object' && value !== null
    ? Object.keys(value).length > 0
    : Boolean(value);
}

function graphQlErrorsOf(call: Call, body?: JsonValue): JsonValue | undefined {
  const isGraphQl =
    isJsonObject(call.body) && typeof call.body.query === 'string';
  return isGraphQl && isJsonObject(body) && isFilled(body.errors)
    ? body.errors
    : undefined;
}

/** The error for an answer that has a good status but is a refusal. */
export function errorIn(call: Call, error: JsonValue): Error {
  const text = typeof error === 'string' ? error : JSON.stringify(error);
  return new Error(`${describeCall(call)} answered with an error: ${text}`);
}

/** What an answer that should hold a list says instead, in the usual ways. */
export function evidentErrorOf(
  body: JsonValue | undefined,
  hasRecords: boolean,
): JsonValue | undefined {
  if (!isJsonObject(body)) {
    return undefined;
  }
  const error = [body.error, body.errors, body.errorMessages].find(isFilled);
  if (body.ok === false || body.success === false) {
    return error ?? body.message ?? 'it says that it failed';
  }
  return hasRecords ? undefined : error;
}

/** Compiles the step from a good status to a body that is known to be no error. */
export function compileAnswerReader(
  request: HttpRequest,
  compiler: Compiler,
): (call: Call, answer: Answer, scope: Scope) => Promise<Scope> {
  const errorExpression =
    request.error &&
    compiler.at('error').withVariables('headers').expression(request.error);

  return async (call, { status, headers, body: bytes }, { variables }) => {
    const scope: Scope = { variables: { ...variables, headers } };
    if (status === 204) {
      return scope;
    }
    try {
      const { format, headerRow } = request;
      scope.item = await parseBody(bytes, {
        format,
        headerRow,
        contentType: headers['content-type'],
      });
    } catch (error) {
      throw new Error(`${describeCall(call)}: ${toError(error).message}`);
    }
    const error =
      graphQlErrorsOf(call, scope.item) ??
      (errorExpression ? await errorExpression.evaluate(scope) : undefined);
    if (error !== undefined && error !== null && error !== false) {
      throw errorIn(call, error);
    }
    return scope;
  };
}
