import { Alert, Grid, Text } from '@backstage/ui';
import { useApi } from '@backstage/core-plugin-api';
import { useQuery } from '@tanstack/react-query';
import {
  type RelationResource,
  relationSchema,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { useCan } from '../access/useCan';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { ConfirmDialog } from '../components/ConfirmDialog';
import { titleOf } from '../definitions/kinds';
import { ExpressionAt, TextAt } from '../drafts/controls';
import { DraftContext, useDraft } from '../drafts/DraftContext';
import { draftOf, parseDraft } from '../drafts/envelope';
import { NameFields } from '../drafts/NameFields';
import { type Draft, setAt, textAt } from '../drafts/paths';
import { SourceChoice } from '../drafts/SourceChoice';

const BLANK = draftOf({
  apiVersion: 'tributary/v1',
  kind: 'Relation',
  metadata: { name: '' },
  spec: {
    type: 'relatedTo',
    from: { source: '', key: '' },
    to: { source: '', key: '' },
  },
});

function Side({
  side,
  label,
}: {
  side: 'from' | 'to';
  label: string;
}): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const name = textAt(useDraft().draft, ['spec', side, 'source']);
  const { data } = useQuery({
    queryKey: ['DataSource', name, 'examples'],
    queryFn: () => api.listSourceObjects({ name, limit: 5 }),
    enabled: name !== '',
  });
  const items = data?.items.map(object => object.data) ?? [];
  return (
    <>
      <SourceChoice
        storedOnly
        path={['spec', side, 'source']}
        label={`${label} source`}
      />
      <ExpressionAt
        keepEmpty
        path={['spec', side, 'key']}
        label={`${label} key`}
        placeholder="name"
        scope={{ items, variables: {} }}
      />
    </>
  );
}

export function RelationDialog(props: {
  saved?: RelationResource;
  onClose(): void;
}): JSX.Element {
  const [base] = useState(props.saved);
  const [draft, update] = useState<Draft>(base ? draftOf(base) : BLANK);
  const { origin, revision = 0 } = base?.status ?? {};
  const isReadOnly = !useCan()('manage') || origin !== undefined;
  const message = props.saved?.status.lastRun?.message;
  return (
    <ConfirmDialog
      title={base ? titleOf(base) : 'New relation'}
      confirm="Save"
      width={680}
      isDisabled={isReadOnly}
      onClose={props.onClose}
      act={async api => {
        const body = parseDraft(relationSchema, draft);
        await api.putRelation({
          name: body.metadata.name,
          body,
          ifMatch: String(revision),
        });
      }}
    >
      {origin && (
        <Alert
          icon
          title="Read only"
          description={`It comes from ${origin}. Edit that file to change it.`}
        />
      )}
      {message && (
        <Alert
          icon
          status="warning"
          title="Its last run"
          description={message}
        />
      )}
      <Text color="secondary">
        It links the objects of two sources whose keys match.
      </Text>
      <DraftContext.Provider
        value={{
          draft,
          update,
          isNew: !base,
          isReadOnly,
          set: (path, value) => update(old => setAt(old, path, value)),
          setTextError() {},
        }}
      >
        <Grid.Root columns="2">
          <NameFields />
          <Side side="from" label="From" />
          <Side side="to" label="To" />
          <TextAt
            keepEmpty
            path={['spec', 'type']}
            label="Link name"
            placeholder="coveredBy"
          />
          <TextAt
            path={['spec', 'inverse']}
            label="Name of the link back"
            placeholder="The same"
          />
        </Grid.Root>
      </DraftContext.Provider>
    </ConfirmDialog>
  );
}
