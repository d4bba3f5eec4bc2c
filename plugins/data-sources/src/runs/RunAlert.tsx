import { useApi } from '@backstage/core-plugin-api';
import { Alert, Button } from '@backstage/ui';
import { useMutation } from '@tanstack/react-query';
import { isUnderWay, type Run } from '@tributary/plugin-data-sources-common';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { formatCount, formatTime } from '../components/format';
import { STATUS_LOOKS } from './RunStatusLabel';

function describe(run: Run): string | undefined {
  if (run.waitingUntil) {
    return `The system has asked for a pause until ${formatTime(run.waitingUntil)}.`;
  }
  return isUnderWay(run)
    ? `${formatCount(run.steps[0]?.output ?? 0)} records read so far.`
    : run.message;
}

/** Says what is the matter with a run, and offers what can be done about it. */
export function RunAlert({ run }: { run: Run }): JSX.Element | null {
  const api = useApi(dataSourcesApiRef);
  const { id } = run;
  const cancel = useMutation({ mutationFn: () => api.cancelRun({ id }) });
  const approve = useMutation({ mutationFn: () => api.approveRun({ id }) });
  if (run.status === 'succeeded') {
    return null;
  }

  const { label, color } = STATUS_LOOKS[run.status];
  return (
    <Alert
      icon
      status={color}
      title={label}
      description={describe(run)}
      customActions={
        <>
          {isUnderWay(run) && (
            <Button
              variant="secondary"
              isPending={cancel.isPending}
              onPress={() => cancel.mutate()}
            >
              Cancel run
            </Button>
          )}
          {run.approvable && (
            <Button
              destructive
              isPending={approve.isPending}
              onPress={() => approve.mutate()}
            >
              Approve {formatCount(run.heldRemovals ?? 0)} removals
            </Button>
          )}
        </>
      }
    />
  );
}
