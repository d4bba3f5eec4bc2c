import {
  Button,
  ButtonIcon,
  Cell,
  CellText,
  Container,
  Flex,
  Table,
  Text,
} from '@backstage/ui';
import { RiAddLine, RiDeleteBinLine } from '@remixicon/react';
import type { RelationResource } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { useCan } from '../access/useCan';
import { ConfirmDialog } from '../components/ConfirmDialog';
import { EmptyState } from '../components/EmptyState';
import { Loaded } from '../components/Loaded';
import { useLinks } from '../components/useLinks';
import { FlagBadges } from '../definitions/Flags';
import { titleOf } from '../definitions/kinds';
import { RunStatusLabel } from '../runs/RunStatusLabel';
import { RelationDialog } from './RelationDialog';
import { SideCell, Suggestions } from './Suggestions';
import { useRelations } from './useRelations';

function RelationTable({
  relations,
}: {
  relations: RelationResource[];
}): JSX.Element {
  const links = useLinks();
  const canManage = useCan()('manage');
  const [doomed, setDoomed] = useState<RelationResource>();
  return (
    <>
      <Table
        data={relations.map(one => ({ ...one, id: one.metadata.name }))}
        pagination={{ type: 'none' }}
        columnConfig={[
          {
            id: 'name',
            label: 'Name',
            isRowHeader: true,
            cell: one => (
              <CellText
                title={titleOf(one)}
                href={links.page({ kind: 'Relation', name: one.id })}
              />
            ),
          },
          {
            id: 'from',
            label: 'From',
            cell: ({ spec }) => <SideCell side={spec.from} />,
          },
          {
            id: 'type',
            label: 'Link',
            cell: ({ spec }) => (
              <CellText
                title={spec.type}
                description={spec.inverse && `back: ${spec.inverse}`}
              />
            ),
          },
          {
            id: 'to',
            label: 'To',
            cell: ({ spec }) => <SideCell side={spec.to} />,
          },
          {
            id: 'status',
            label: 'Status',
            cell: ({ status }) => (
              <Cell>
                <RunStatusLabel run={status.lastRun} />
              </Cell>
            ),
          },
          {
            id: 'actions',
            label: 'Actions',
            cell: one => (
              <Cell>
                <Flex align="center" gap="1" style={{ flexWrap: 'wrap' }}>
                  <FlagBadges resource={one} />
                  {canManage && (!one.status.origin || one.status.orphaned) && (
                    <ButtonIcon
                      variant="tertiary"
                      aria-label={`Delete ${titleOf(one)}`}
                      icon={<RiDeleteBinLine />}
                      onPress={() => setDoomed(one)}
                    />
                  )}
                </Flex>
              </Cell>
            ),
          },
        ]}
      />
      {doomed && (
        <ConfirmDialog
          destructive
          title={`Delete ${titleOf(doomed)}?`}
          confirm="Delete"
          act={api => api.deleteRelation({ name: doomed.metadata.name })}
          onClose={() => setDoomed(undefined)}
        >
          <Text>Its links are deleted. The objects stay.</Text>
        </ConfirmDialog>
      )}
    </>
  );
}

/** The list of relations, with the one that the URL names open on top of it. */
export function RelationsPage(): JSX.Element {
  const { name } = useParams();
  const navigate = useNavigate();
  const links = useLinks();
  const can = useCan();
  const query = useRelations();
  const [isAdding, setAdding] = useState(false);
  const opened = query.data?.find(({ metadata }) => metadata.name === name);
  return (
    <Container>
      <Flex direction="column" pb="10">
        <Flex align="center" justify="between">
          <Text color="secondary">
            A relation links the objects of two sources. Open an object of a
            source to explore its links.
          </Text>
          {can('manage') && (
            <Button iconStart={<RiAddLine />} onPress={() => setAdding(true)}>
              New relation
            </Button>
          )}
        </Flex>
        <Loaded what="The relations" query={query}>
          {relations => (
            <>
              {relations.length ? (
                <RelationTable relations={relations} />
              ) : (
                <EmptyState>No relations yet.</EmptyState>
              )}
              {can('read') && <Suggestions relations={relations} />}
            </>
          )}
        </Loaded>
      </Flex>
      {isAdding && <RelationDialog onClose={() => setAdding(false)} />}
      {opened && (
        <RelationDialog
          key={name}
          saved={opened}
          onClose={() => navigate(links.list('Relation'))}
        />
      )}
    </Container>
  );
}
