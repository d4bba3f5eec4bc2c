import { useApi } from '@backstage/core-plugin-api';
import {
  Button,
  Cell,
  CellText,
  Flex,
  Select,
  Text,
  TextField,
} from '@backstage/ui';
import type { WorkflowResource } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { useCan } from '../access/useCan';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { usePagedQuery, withIds } from '../api/usePagedQuery';
import { PagedTable } from '../components/PagedTable';
import { Section } from '../components/Section';
import { Explanation } from './Explanation';

type Props = { workflow: WorkflowResource };

function WhyMissing({ workflow }: Props): JSX.Element {
  const sources = [
    ...new Set(workflow.spec.nodes.flatMap(node => node.source ?? [])),
  ];
  const [source, setSource] = useState(sources[0]);
  const [id, setId] = useState('');
  const [asked, ask] = useState<{ source: string; id: string }>();
  return (
    <Section title="Why is this object not in the catalog?">
      <form
        onSubmit={event => {
          event.preventDefault();
          ask({ source, id });
        }}
      >
        <Flex align="end" gap="2" style={{ maxWidth: 640 }}>
          <Select
            label="Source"
            options={sources.map(name => ({ id: name, label: name }))}
            value={source}
            onChange={name => setSource(String(name))}
          />
          <TextField label="Object id" value={id} onChange={setId} />
          <Button type="submit" variant="secondary" isDisabled={!id}>
            Explain
          </Button>
        </Flex>
      </form>
      <div role="status">
        {asked && <Explanation name={workflow.metadata.name} {...asked} />}
      </div>
    </Section>
  );
}

/** Why the catalog lacks something that a workflow should have given it. */
export function CatalogTab({ workflow }: Props): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const can = useCan();
  const { name } = workflow.metadata;
  const list = usePagedQuery(
    ['Workflow', name, 'catalog-problems'],
    async page =>
      withIds(
        await api.listCatalogProblems({ name, ...page }),
        ({ entityRef, message }) => `${entityRef} ${message}`,
      ),
  );
  return (
    <Flex direction="column" gap="6">
      {can('read') && <WhyMissing workflow={workflow} />}
      <Section title="Problems that the catalog reports">
        <PagedTable
          what="The problems"
          list={list}
          empty="The catalog has nothing against its entities."
          columns={[
            {
              id: 'entity',
              label: 'Entity',
              isRowHeader: true,
              width: '1fr',
              cell: ({ entityRef }) => <CellText title={entityRef} />,
            },
            {
              id: 'problem',
              label: 'Problem',
              width: '2fr',
              cell: ({ message }) => (
                <Cell>
                  <Text>{message}</Text>
                </Cell>
              ),
            },
          ]}
        />
      </Section>
    </Flex>
  );
}
