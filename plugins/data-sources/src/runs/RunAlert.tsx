import { Alert, Button, Flex } from '@backstage/ui';
import { isUnderWay, type Run } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { useCan } from '../access/useCan';
import { useAction } from '../api/useAction';
import { formatCount, formatTime } from '../components/format';
import type { Dataset } from '../datasets/Dataset';
import { useRunNow } from '../datasets/queries';
import { ApprovalDialog } from './ApprovalDialog';
import { describeFieldChange } from './describeRun';
import { RunDialog } from './RunDialog';
import { STATUS_LOOKS } from './RunStatusLabel';

function describe(run: Run): string | undefined {
  if (run.waitingUntil) {
    return `The system has asked for a pause until ${formatTime(run.waitingUntil)}.`;
  }
  if (isUnderWay(run)) {
    return `${formatCount(run.steps[0]?.output ?? 0)} records read so far.`;
  }
  return (
    run.message ??
    run.fieldChanges?.slice(0, 5).map(describeFieldChange).join('; ')
  );
}

/** Says what is the matter with the last run, and offers what can be done about it. */
export function RunAlert({
  dataset,
  run,
}: {
  dataset: Dataset;
  run: Run;
}): JSX.Element {
  const can = useCan();
  const [dialog, setDialog] = useState<{ Shown: typeof RunDialog; run: Run }>();
  const cancel = useAction(api => api.cancelRun({ id: run.id }));
  const rerun = useRunNow(dataset);
  const hasFieldChanges = Boolean(run.fieldChanges?.length);
  const isFine = run.status === 'succeeded';
  const { label, color } = isFine
    ? ({ label: 'The fields have changed', color: 'info' } as const)
    : STATUS_LOOKS[run.status];
  return (
    <>
      {(!isFine || hasFieldChanges) && (
        <Alert
          icon
          role="status"
          status={color}
          isPending={isUnderWay(run)}
          title={label}
          description={describe(run)}
          customActions={
            <Flex gap="2">
              <Button
                variant="secondary"
                onPress={() => setDialog({ Shown: RunDialog, run })}
              >
                Details
              </Button>
              {isUnderWay(run) && can('run', run) && (
                <Button
                  variant="secondary"
                  isPending={cancel.isPending}
                  onPress={() => cancel.mutate()}
                >
                  Cancel run
                </Button>
              )}
              {run.status === 'failed' &&
                hasFieldChanges &&
                can('run', run) &&
                can('approve', run) && (
                  <Button
                    isPending={rerun.isPending}
                    onPress={() => rerun.mutate({ acceptFieldChanges: true })}
                  >
                    Accept field changes
                  </Button>
                )}
              {run.approvable && can('approve', run) && (
                <Button
                  onPress={() => setDialog({ Shown: ApprovalDialog, run })}
                >
                  Review removals
                </Button>
              )}
            </Flex>
          }
        />
      )}
      {dialog && (
        <dialog.Shown run={dialog.run} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}
