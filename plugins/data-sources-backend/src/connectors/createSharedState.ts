import type { SharedState } from '@tributary/plugin-data-sources-node';
import type { Database } from '../datastore';

export function createSharedState(
  _db: Database,
  _integration: string,
): SharedState {
  return {
    createBudget: () => ({ acquire: async () => () => {}, pauseUntil() {} }),
  };
}
