import { CustomErrorBase } from '@backstage/errors';

const MB = 1024 * 1024;

/** Every limit that input can meet. `docs/limits.md` explains them. */
export const limits = {
  requestBodyBytes: 5 * MB,
  expressionLength: 20_000,
  pagesPerList: 100_000,
  problemsPerRun: 100,
  messageLength: 1000,
  runsKept: 200,
  dryRunSeconds: 120,
  concurrentRunsPerReplica: 16,
} as const;

/** Input is past a limit. Trying again, or with the next item, will not help. */
export class LimitError extends CustomErrorBase {
  readonly name = 'LimitError';
}
