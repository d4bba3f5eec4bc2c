import { Button } from '@backstage/ui';
import { RiPlayLine } from '@remixicon/react';
import { isUnderWay, refOf } from '@tributary/plugin-data-sources-common';
import { useCan } from '../access/useCan';
import { titleOf } from '../definitions/kinds';
import { type Dataset, hasRuns } from './Dataset';
import { useRunNow } from './queries';

export function RunNowButton({
  dataset,
}: {
  dataset: Dataset;
}): JSX.Element | null {
  const { mutate, isPending } = useRunNow(dataset);
  const { lastRun } = dataset.status;
  const can = useCan();
  if (!hasRuns(dataset) || !can('run', refOf(dataset))) {
    return null;
  }
  return (
    <Button
      variant="secondary"
      iconStart={<RiPlayLine />}
      aria-label={`Run now: ${titleOf(dataset)}`}
      isPending={isPending || (lastRun && isUnderWay(lastRun))}
      onPress={() => mutate()}
    >
      Run now
    </Button>
  );
}
