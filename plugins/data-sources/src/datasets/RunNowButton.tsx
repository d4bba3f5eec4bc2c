import { Button } from '@backstage/ui';
import { RiPlayLine } from '@remixicon/react';
import { isUnderWay } from '@tributary/plugin-data-sources-common';
import { type Dataset, titleOf } from './Dataset';
import { useRunNow } from './queries';

export function RunNowButton({ dataset }: { dataset: Dataset }): JSX.Element {
  const { mutate, isPending } = useRunNow(dataset);
  const { lastRun } = dataset.status;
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
