import { useApi } from '@backstage/core-plugin-api';
import {
  Alert,
  Button,
  Cell,
  CellText,
  type ColumnConfig,
  Flex,
  Table,
  Text,
} from '@backstage/ui';
import { useQuery } from '@tanstack/react-query';
import { refOf, type Snapshot } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { useCan } from '../access/useCan';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { readAll } from '../api/readAll';
import { useAction } from '../api/useAction';
import { ConfirmDialog } from '../components/ConfirmDialog';
import { EmptyState } from '../components/EmptyState';
import { formatCount, formatTime } from '../components/format';
import { Loaded } from '../components/Loaded';
import { type Dataset, modeOf, OBJECTS } from '../datasets/Dataset';
import { KINDS } from '../definitions/kinds';
import { ObjectBrowser } from '../objects/ObjectBrowser';
import { ChangesDialog } from './ChangesDialog';

type Verb = 'Browse' | 'Changes' | 'Restore';

export function SnapshotsTab({ dataset }: { dataset: Dataset }): JSX.Element {
  const {
    kind,
    metadata: { name },
    status,
  } = dataset;
  const { noun } = KINDS[kind];
  const api = useApi(dataSourcesApiRef);
  const can = useCan();
  const [open, setOpen] = useState<{ verb: Verb; number: number }>();
  const leave = (): void => setOpen(undefined);
  const close = useAction(() => api.closeSourceSnapshot({ name }));
  const query = useQuery({
    queryKey: [kind, name, 'snapshots', status.snapshot],
    queryFn: () =>
      readAll(page => api[`list${noun}Snapshots`]({ name, ...page })),
  });
  const before = (number: number): number[] =>
    (query.data ?? []).map(one => one.number).filter(other => other < number);
  const canRestore =
    can('run', refOf(dataset)) && can('approve', refOf(dataset));
  const canClose = can('manage') && modeOf(dataset) === 'manual';
  const button = (verb: Verb, number: number): JSX.Element => (
    <Button
      variant="secondary"
      aria-label={`${verb}: snapshot ${number}`}
      onPress={() => setOpen({ verb, number })}
    >
      {verb}
    </Button>
  );

  const columns: ColumnConfig<Snapshot & { id: number }>[] = [
    {
      id: 'number',
      label: 'Snapshot',
      isRowHeader: true,
      cell: ({ number, isOpen }) => (
        <CellText
          title={`${number}${number === status.snapshot ? ' (current)' : ''}`}
          description={isOpen ? 'Open to edits' : undefined}
        />
      ),
    },
    {
      id: 'made',
      label: 'Made',
      cell: ({ createdAt }) => <CellText title={formatTime(createdAt)} />,
    },
    {
      id: 'objects',
      label: OBJECTS[kind],
      cell: ({ objectCount }) => <CellText title={formatCount(objectCount)} />,
    },
    {
      id: 'actions',
      label: 'Actions',
      width: 340,
      cell: ({ number, isOpen }) => (
        <Cell>
          <Flex gap="2">
            {button('Browse', number)}
            {before(number).length > 0 && button('Changes', number)}
            {canRestore &&
              number !== status.snapshot &&
              button('Restore', number)}
            {canClose && isOpen && (
              <Button
                isPending={close.isPending}
                onPress={() => close.mutate()}
              >
                Close as a version
              </Button>
            )}
          </Flex>
        </Cell>
      ),
    },
  ];

  if (open?.verb === 'Browse') {
    return (
      <Flex direction="column">
        <Alert
          status="info"
          icon
          title={`Snapshot ${open.number}`}
          customActions={
            <Button variant="secondary" onPress={leave}>
              All snapshots
            </Button>
          }
        />
        <ObjectBrowser dataset={dataset} snapshot={open.number} />
      </Flex>
    );
  }
  return (
    <>
      <Loaded what="The snapshots" query={query}>
        {all =>
          all.length ? (
            <Table
              columnConfig={columns}
              data={all.map(one => ({ ...one, id: one.number }))}
              pagination={{ type: 'none' }}
            />
          ) : (
            <EmptyState>
              No snapshots yet. One is kept each time that the objects change.
            </EmptyState>
          )
        }
      </Loaded>
      {open?.verb === 'Changes' && (
        <ChangesDialog
          dataset={dataset}
          to={open.number}
          earlier={before(open.number)}
          onClose={leave}
        />
      )}
      {open?.verb === 'Restore' && (
        <ConfirmDialog
          title={`Restore snapshot ${open.number}?`}
          confirm="Restore"
          destructive
          act={() =>
            api[`restore${noun}Snapshot`]({ name, number: open.number })
          }
          onClose={leave}
        >
          <Text>
            What was added or changed since then is undone at once, for
            everything that reads it. Switch off Active first if the next run
            should not bring that back.
          </Text>
        </ConfirmDialog>
      )}
    </>
  );
}
