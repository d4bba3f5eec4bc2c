import { Button, Text } from '@backstage/ui';
import { useCan } from '../access/useCan';
import { useAction } from '../api/useAction';
import { ConfirmDialog } from '../components/ConfirmDialog';
import { titleOf } from '../definitions/kinds';
import { UsageList } from '../definitions/UsageList';
import type { Dataset } from './Dataset';

export function ArchiveDialog({
  dataset,
  onClose,
}: {
  dataset: Dataset;
  onClose(): void;
}): JSX.Element {
  const {
    metadata: { name },
    status: { usedBy = [] },
  } = dataset;
  return (
    <ConfirmDialog
      title={`Archive ${titleOf(dataset)}?`}
      confirm="Archive"
      act={api => api.archiveSource({ name })}
      onClose={onClose}
    >
      <Text>
        It keeps running and can be read, but cannot be picked for anything new.{' '}
        {usedBy.length > 0 && 'These go on using it:'}
      </Text>
      {usedBy.length > 0 && <UsageList items={usedBy} />}
    </ConfirmDialog>
  );
}

export function RestoreButton({ name }: { name: string }): JSX.Element | null {
  const restore = useAction(api => api.restoreSource({ name }));
  return useCan()('manage') ? (
    <Button
      variant="secondary"
      isPending={restore.isPending}
      onPress={() => restore.mutate()}
    >
      Restore
    </Button>
  ) : null;
}
