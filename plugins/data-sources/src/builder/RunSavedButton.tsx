import { Button, Flex } from '@backstage/ui';
import { RiPlayLine } from '@remixicon/react';
import {
  isUnderWay,
  type SourceResource,
} from '@tributary/plugin-data-sources-common';
import { useRunNow } from '../datasets/queries';
import { RunStatusLabel } from '../runs/RunStatusLabel';

export function RunSavedButton({
  saved,
}: {
  saved: SourceResource;
}): JSX.Element {
  const { mutate, isPending, isSuccess } = useRunNow(saved);
  const { lastRun } = saved.status;
  return (
    <Flex align="center" gap="2">
      <span role="status">{isSuccess && <RunStatusLabel run={lastRun} />}</span>
      <Button
        variant="secondary"
        iconStart={<RiPlayLine />}
        isPending={isPending || (lastRun && isUnderWay(lastRun))}
        onPress={() => mutate()}
      >
        Run saved version
      </Button>
    </Flex>
  );
}
