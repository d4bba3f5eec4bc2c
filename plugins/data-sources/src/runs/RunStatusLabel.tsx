import {
  HeaderMetadataStatus,
  type HeaderMetadataStatusProps,
  Text,
} from '@backstage/ui';
import type { Run, RunStatus } from '@tributary/plugin-data-sources-common';

export const STATUS_LOOKS: Record<RunStatus, HeaderMetadataStatusProps> = {
  queued: { label: 'Queued', color: 'info' },
  running: { label: 'Running', color: 'info' },
  succeeded: { label: 'Succeeded', color: 'success' },
  partial: { label: 'Partial', color: 'warning' },
  held: { label: 'Held', color: 'warning' },
  failed: { label: 'Failed', color: 'danger' },
  cancelled: { label: 'Cancelled', color: 'info' },
};

export function RunStatusLabel({ run }: { run?: Run }): JSX.Element {
  return run ? (
    <HeaderMetadataStatus {...STATUS_LOOKS[run.status]} />
  ) : (
    <Text color="secondary">Never run</Text>
  );
}
