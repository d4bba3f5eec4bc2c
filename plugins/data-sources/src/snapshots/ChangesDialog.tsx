import { useApi } from '@backstage/core-plugin-api';
import {
  Accordion,
  AccordionPanel,
  AccordionTrigger,
  Flex,
  Select,
  TablePagination,
} from '@backstage/ui';
import type { ObjectChange } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { usePagedQuery } from '../api/usePagedQuery';
import { Diff, jsonText } from '../components/Code';
import { DetailsDialog } from '../components/DetailsDialog';
import { EmptyState } from '../components/EmptyState';
import { Loaded } from '../components/Loaded';
import type { Dataset } from '../datasets/Dataset';
import { KINDS } from '../definitions/kinds';

function describe({ before, after }: ObjectChange): string {
  if (before === undefined) {
    return 'Added';
  }
  return after === undefined ? 'Removed' : 'Changed';
}

/** What differs between a snapshot and one of the `earlier` ones, newest first. */
export function ChangesDialog(props: {
  dataset: Dataset;
  to: number;
  earlier: number[];
  onClose(): void;
}): JSX.Element {
  const {
    dataset: {
      kind,
      metadata: { name },
    },
    to,
    earlier,
    onClose,
  } = props;
  const api = useApi(dataSourcesApiRef);
  const [from, setFrom] = useState(earlier[0]);
  const { query, pagination } = usePagedQuery(
    [kind, name, 'changes', from, to],
    page => api[`list${KINDS[kind].noun}Changes`]({ name, from, to, ...page }),
  );
  return (
    <DetailsDialog title={`Changes in snapshot ${to}`} onClose={onClose}>
      <Flex direction="column" gap="2">
        <Select
          label="Since"
          options={earlier.map(number => ({
            id: String(number),
            label: `Snapshot ${number}`,
          }))}
          value={String(from)}
          onChange={key => setFrom(Number(key))}
        />
        <Loaded what="The changes" query={query}>
          {({ items }) =>
            items.length ? (
              <>
                {items.map(change => (
                  <Accordion key={change.id} bg="neutral">
                    <AccordionTrigger
                      title={change.id}
                      subtitle={describe(change)}
                    />
                    <AccordionPanel>
                      <Diff
                        before={jsonText(change.before)}
                        after={jsonText(change.after)}
                      />
                    </AccordionPanel>
                  </Accordion>
                ))}
                {pagination.type === 'page' && (
                  <TablePagination {...pagination} />
                )}
              </>
            ) : (
              <EmptyState>The two hold the same objects.</EmptyState>
            )
          }
        </Loaded>
      </Flex>
    </DetailsDialog>
  );
}
