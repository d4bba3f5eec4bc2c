import type { Action } from '@tributary/plugin-data-sources-common';
import type { Grants } from '../access';
import { findDefinition } from '../datastore';
import type { Route, Services } from './Route';

/** Refuses a caller who lacks what a route declares. It reads no body. */
export async function enforceAccess(
  { access }: Route,
  request: { grants: Grants; readParameters(): unknown },
  services: Services,
): Promise<void> {
  if (access === 'signedIn') {
    return;
  }
  const { grants } = request;
  const choices =
    'anyOf' in access ? [access.anyOf] : access.allOf.map(action => [action]);
  const findUnmet = (test: (action: Action) => boolean): Action[] | undefined =>
    choices.find(anyOf => !anyOf.some(test));

  if (!findUnmet(action => grants.allows(action))) {
    return;
  }
  let unmet = findUnmet(action =>
    access.on ? grants.mayAllow(action) : grants.allows(action),
  );
  if (!unmet && typeof access.on === 'function') {
    const ref = await access.on(request.readParameters(), services);
    const stored = ref && (await findDefinition(services.db, ref));
    unmet = findUnmet(action => grants.allows(action, stored?.definition));
  }
  if (unmet) {
    throw grants.refusal(unmet);
  }
}
