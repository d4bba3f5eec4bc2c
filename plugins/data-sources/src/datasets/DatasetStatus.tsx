import { Text } from '@backstage/ui';
import { labelOf } from '../forms/FormSchema';
import { RunStatusLabel } from '../runs/RunStatusLabel';
import { type Dataset, hasRuns, modeOf } from './Dataset';

/** How the last run went or, where there are no runs, the mode. */
export function DatasetStatus({ dataset }: { dataset: Dataset }): JSX.Element {
  return hasRuns(dataset) ? (
    <RunStatusLabel run={dataset.status.lastRun} />
  ) : (
    <Text color="secondary">{labelOf(modeOf(dataset))}</Text>
  );
}
