import type {
  AuditorService,
  AuditorServiceCreateEventOptions,
} from '@backstage/backend-plugin-api';
import { toError } from '@backstage/errors';
import type { JsonObject } from '@backstage/types';

const QUOTING_NO_INPUT = ['NotAllowedError', 'NotFoundError', 'ConflictError'];

/** Other errors may quote a body, and with it a secret. */
function withoutInput({ name, message }: Error): Error {
  const told = QUOTING_NO_INPUT.includes(name) ? message : 'Details withheld';
  return Object.assign(new Error(told), { name });
}

/** Tells the auditor that some work has begun, and then how it ended. */
export async function audited<T>(
  auditor: AuditorService,
  options: AuditorServiceCreateEventOptions,
  work: () => Promise<T>,
  metaOf?: (result: T) => JsonObject | undefined,
): Promise<T> {
  // The auditor logs `low`, its default, only at the debug level.
  const event = await auditor.createEvent({
    severityLevel: 'medium',
    ...options,
  });
  let result;
  try {
    result = await work();
  } catch (error) {
    await event.fail({ error: withoutInput(toError(error)) });
    throw error;
  }
  await event.success({ meta: metaOf?.(result) });
  return result;
}
