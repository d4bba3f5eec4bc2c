import { useApi } from '@backstage/core-plugin-api';
import { Text } from '@backstage/ui';
import type { Run } from '@tributary/plugin-data-sources-common';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { usePagedQuery } from '../api/usePagedQuery';
import { ConfirmDialog } from '../components/ConfirmDialog';
import { formatCount } from '../components/format';
import { PagedTable } from '../components/PagedTable';
import { defaultPathsOf, objectColumns } from '../objects/objectColumns';

/** Shows what a held run would remove, before it is approved. */
export function ApprovalDialog({
  run,
  onClose,
}: {
  run: Run;
  onClose(): void;
}): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const { id, heldRemovals = 0 } = run;
  const list = usePagedQuery(['run', id, 'removals'], page =>
    api.listHeldRemovals({ id, ...page }),
  );
  const objects = list.query.data?.items ?? [];
  const paths = defaultPathsOf(objects).slice(0, 3);
  return (
    <ConfirmDialog
      title="What would be removed"
      width={760}
      confirm={`Approve ${formatCount(heldRemovals)} removals`}
      destructive
      act={() => api.approveRun({ id })}
      onClose={onClose}
    >
      <Text>
        The run no longer found these. If they should still be there, fix the
        cause and run again: nothing goes until you approve.
      </Text>
      <PagedTable
        what="The removals"
        list={list}
        columns={objectColumns(objects, paths)}
        empty="Nothing is left to remove."
      />
    </ConfirmDialog>
  );
}
