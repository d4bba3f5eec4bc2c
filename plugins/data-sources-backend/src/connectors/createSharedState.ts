import type { SharedState } from '@tributary/plugin-data-sources-node';
import { type Database, updateBudget } from '../datastore';
import { apportion, ledgerSchema } from './budget/apportion';
import { SharedBudget } from './budget/SharedBudget';

export function createSharedState(
  db: Database,
  integration: string,
): SharedState {
  return {
    createBudget: limits =>
      new SharedBudget(limits, claim =>
        updateBudget(db, integration, (stored, now) => {
          const ledger = ledgerSchema.parse(JSON.parse(stored));
          const result = apportion(ledger, limits, claim, now);
          return { ledger: JSON.stringify(ledger), result };
        }),
      ),
  };
}
