import { useApi } from '@backstage/core-plugin-api';
import {
  ButtonLink,
  Cell,
  CellText,
  type ColumnConfig,
  Flex,
  SearchField,
} from '@backstage/ui';
import type {
  Endpoint,
  IntegrationResource,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { useCan } from '../access/useCan';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { usePagedQuery, withIds } from '../api/usePagedQuery';
import { PagedTable } from '../components/PagedTable';
import { useLinks } from '../components/useLinks';
import { useSettled } from '../components/useSettled';
import { SpecPanel } from './SpecPanel';
import { DeleteFileButton, UploadButton } from './Uploads';

export function EndpointBrowser({
  integration,
}: {
  integration: IntegrationResource;
}): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const links = useLinks();
  const can = useCan();
  const [typed, setTyped] = useState('');
  const search = useSettled(typed);
  const {
    metadata: { name },
    spec,
    status,
  } = integration;
  const takesUploads = spec.type === 'files' && !spec.baseUrl;
  const list = usePagedQuery(
    ['Integration', name, 'endpoints', search, status.spec?.readAt],
    async page =>
      withIds(
        await api.listEndpoints({ name, search: search || undefined, ...page }),
        ({ method, path }) => [method, path].join(' ').trim(),
      ),
  );

  const columns: ColumnConfig<Endpoint & { id: string }>[] = [
    {
      id: 'path',
      label: 'Endpoint',
      isRowHeader: true,
      defaultWidth: '3fr',
      cell: ({ id }) => <CellText title={id} />,
    },
    {
      id: 'summary',
      label: 'Summary',
      defaultWidth: '3fr',
      cell: ({ summary, description, deprecated }) => (
        <CellText
          title={summary}
          description={deprecated ? 'Deprecated' : description}
        />
      ),
    },
    {
      id: 'gives',
      label: 'Gives',
      width: 120,
      cell: ({ isList }) => (
        <CellText title={isList ? 'A list' : 'One thing'} />
      ),
    },
    {
      id: 'actions',
      label: 'Actions',
      width: takesUploads ? 220 : 140,
      isHidden: !can('manage'),
      cell: ({ id, path }) => (
        <Cell>
          <ButtonLink
            variant="secondary"
            aria-label={`New source: ${id}`}
            href={links.newSource({ integration: name, endpoint: path })}
          >
            New source
          </ButtonLink>
          {takesUploads && <DeleteFileButton integration={name} file={path} />}
        </Cell>
      ),
    },
  ];

  const takesSpec = spec.type === 'http';
  return (
    <Flex direction="column">
      {takesSpec && <SpecPanel integration={integration} />}
      {takesUploads && (
        <Flex>
          <UploadButton integration={name} />
        </Flex>
      )}
      {(!takesSpec || Boolean(status.spec?.readAt)) && (
        <>
          <SearchField
            aria-label="Search endpoints"
            style={{ maxWidth: 320, flex: 'none' }}
            value={typed}
            onChange={setTyped}
          />
          <PagedTable
            what="Endpoints"
            list={list}
            columns={columns}
            empty={
              search
                ? 'No endpoint matches. Try other words.'
                : 'Nothing is listed. A new source can still be given its request by hand.'
            }
          />
        </>
      )}
    </Flex>
  );
}
