import { useApi } from '@backstage/core-plugin-api';
import { CellText, type ColumnConfig, Grid, Text } from '@backstage/ui';
import type {
  Definition,
  DefinitionVersion,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { stringify } from 'yaml';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { usePagedQuery, withIds } from '../api/usePagedQuery';
import { Code, Diff } from '../components/Code';
import { ConfirmDialog } from '../components/ConfirmDialog';
import { DetailsDialog } from '../components/DetailsDialog';
import { formatTime } from '../components/format';
import { PagedTable } from '../components/PagedTable';
import { Section } from '../components/Section';
import { KINDS, type Resource } from './kinds';
import { useCanEdit } from './useCanEdit';

function yamlOf({ apiVersion, kind, metadata, spec }: Definition): string {
  return stringify({ apiVersion, kind, metadata, spec });
}

const columns: ColumnConfig<DefinitionVersion & { id: number }>[] = [
  {
    id: 'revision',
    label: 'Version',
    isRowHeader: true,
    width: 110,
    cell: ({ revision }) => <CellText title={`Version ${revision}`} />,
  },
  {
    id: 'saved',
    label: 'Saved',
    cell: ({ savedAt, savedBy }) => (
      <CellText title={formatTime(savedAt)} description={savedBy} />
    ),
  },
];

function VersionDialog(props: {
  resource: Resource;
  version: DefinitionVersion;
  onClose(): void;
}): JSX.Element {
  const {
    resource,
    version: { revision, definition },
    onClose,
  } = props;
  const { kind, metadata, status } = resource;
  const canRevert = useCanEdit(resource) && revision !== status.revision;
  const title = `From the current version to version ${revision}`;
  const diff = <Diff before={yamlOf(resource)} after={yamlOf(definition)} />;
  return canRevert ? (
    <ConfirmDialog
      title={title}
      width={720}
      confirm={`Revert to version ${revision}`}
      act={api =>
        api[`revert${KINDS[kind].noun}`]({
          name: metadata.name,
          revision,
          ifMatch: String(status.revision),
        })
      }
      onClose={onClose}
    >
      {diff}
    </ConfirmDialog>
  ) : (
    <DetailsDialog title={title} onClose={onClose}>
      {diff}
    </DetailsDialog>
  );
}

/** The definition, who made and changed it, and its earlier versions. */
export function DefinitionTab({
  resource,
}: {
  resource: Resource;
}): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const [opened, setOpened] = useState<DefinitionVersion>();
  const {
    kind,
    metadata: { name },
    status,
  } = resource;
  const list = usePagedQuery(
    [kind, name, 'versions', status.revision],
    async page =>
      withIds(
        await api[`list${KINDS[kind].noun}Versions`]({ name, ...page }),
        version => version.revision,
      ),
  );
  return (
    <Grid.Root columns={{ initial: '1', md: '2' }} gap="6">
      <Section title="Current version">
        <Text color="secondary">
          Made by {status.createdBy} on {formatTime(status.createdAt)}.
          <br />
          Changed by {status.updatedBy} on {formatTime(status.updatedAt)}.
        </Text>
        <Code>{yamlOf(resource)}</Code>
      </Section>
      <Section title="Versions">
        <Text color="secondary">
          Open one to compare it with the current one.
        </Text>
        <PagedTable
          what="Versions"
          list={list}
          columns={columns}
          onOpen={setOpened}
          empty="Each save adds a version."
        />
      </Section>
      {opened && (
        <VersionDialog
          resource={resource}
          version={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Grid.Root>
  );
}
