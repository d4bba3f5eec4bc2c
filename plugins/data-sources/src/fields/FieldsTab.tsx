import { useApi } from '@backstage/core-plugin-api';
import { Button, Flex, Text } from '@backstage/ui';
import { RiSearchEyeLine } from '@remixicon/react';
import { useQuery } from '@tanstack/react-query';
import type {
  FieldList,
  SourceResource,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { ConfirmDialog } from '../components/ConfirmDialog';
import { EmptyState } from '../components/EmptyState';
import { Loaded } from '../components/Loaded';
import { UsageList } from '../definitions/UsageList';
import { useCanEdit } from '../definitions/useCanEdit';
import { FieldLine } from './FieldLine';
import styles from './fields.module.css';
import { useFieldsDraft } from './useFieldsDraft';

const HEADINGS = [
  'Field',
  'Store as',
  'Title',
  'Type',
  'Identifies',
  'Default date',
  'Hide',
];

function FieldTable({
  source,
  found,
}: {
  source: SourceResource;
  found: FieldList;
}): JSX.Element {
  const {
    metadata: { name },
    status: { revision, usedBy = [] },
  } = source;
  const draft = useFieldsDraft(source, found);
  const canEdit = useCanEdit(source);
  const [isSaving, setSaving] = useState(false);
  if (!draft.rows.length) {
    return (
      <EmptyState>
        No fields were found. They are inferred from the objects, so it needs
        some first.
      </EmptyState>
    );
  }
  return (
    <Flex direction="column" gap="2">
      <Flex align="center" justify="between">
        <Text color="secondary">
          Objects are identified by{' '}
          <code>{draft.spec.id ?? found.defaultId}</code>. Hidden fields are
          stored nowhere.
        </Text>
        {canEdit && (
          <Button
            isDisabled={
              JSON.stringify(draft.spec) === JSON.stringify(source.spec)
            }
            onPress={() => setSaving(true)}
          >
            Save fields
          </Button>
        )}
      </Flex>
      {/* A grid would take the arrow keys from the boxes in it. */}
      <table aria-label="Fields" className={styles.table}>
        <thead>
          <tr>
            {HEADINGS.map(heading => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {draft.rows.map(row => (
            <FieldLine
              key={row.path}
              row={row}
              draft={draft}
              isDisabled={!canEdit}
            />
          ))}
        </tbody>
      </table>
      {isSaving && (
        <ConfirmDialog
          title="Save these fields?"
          confirm="Save"
          act={api =>
            api.putSource({
              name,
              ifMatch: String(revision),
              body: { ...source, spec: draft.spec },
            })
          }
          onClose={() => setSaving(false)}
        >
          <Text>
            The stored objects follow at the next run.{' '}
            {draft.spec.id !== source.spec.id &&
              'Every object gets a new id, so that run may wait for approval.'}{' '}
            {usedBy.length > 0 && 'These read them:'}
          </Text>
          {usedBy.length > 0 && <UsageList items={usedBy} />}
        </ConfirmDialog>
      )}
    </Flex>
  );
}

export function FieldsTab({ source }: { source: SourceResource }): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const {
    kind,
    metadata: { name },
    status,
  } = source;
  // It reads every object, so it waits to be asked.
  const [isAsked, setAsked] = useState(false);
  const query = useQuery({
    queryKey: [kind, name, 'fields'],
    queryFn: () => api.listSourceFields({ name }),
    enabled: isAsked,
    refetchOnWindowFocus: false,
  });
  return isAsked ? (
    <Loaded what="The fields" query={query}>
      {found => (
        <FieldTable key={status.revision} source={source} found={found} />
      )}
    </Loaded>
  ) : (
    <EmptyState
      action={
        <Button iconStart={<RiSearchEyeLine />} onPress={() => setAsked(true)}>
          Discover fields
        </Button>
      }
    >
      Find the fields of all the objects, with their types and how often each is
      filled.
    </EmptyState>
  );
}
