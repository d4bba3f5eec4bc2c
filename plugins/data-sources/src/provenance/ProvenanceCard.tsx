import { stringifyEntityRef } from '@backstage/catalog-model';
import { useApi } from '@backstage/core-plugin-api';
import { ReactRouterV6PageRouter } from '@backstage/frontend-adapter-react-router-v6';
import { useEntity } from '@backstage/plugin-catalog-react';
import { Card, CardBody, CardHeader, Flex, Link, Text } from '@backstage/ui';
import { useQuery } from '@tanstack/react-query';
import type { Provenance } from '@tributary/plugin-data-sources-common';
import { useCan } from '../access/useCan';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { QueryProvider } from '../api/QueryProvider';
import { Loaded } from '../components/Loaded';
import { useLinks } from '../components/useLinks';
import { useRelativeTime } from '../components/useRelativeTime';
import { SampleTable } from '../drafts/SampleTable';
import { hasProvenance } from './hasProvenance';

function Part({ part }: { part: Provenance }): JSX.Element {
  const { workflow, role, runId, changedAt, objects, fields } = part;
  const links = useLinks();
  const page = links.page({ kind: 'Workflow', name: workflow });
  const changed = useRelativeTime(changedAt);
  return (
    <Flex direction="column" gap="2">
      <Text>
        {role === 'made' ? 'Made' : 'Patched'} by the workflow{' '}
        <Link href={page}>{workflow}</Link>
        {runId && (
          <>
            , last changed by{' '}
            <Link href={`${page}?tab=runs`} title={`Run ${runId}`}>
              a run {changed}
            </Link>
          </>
        )}
        .
      </Text>
      <Text>
        From{' '}
        {objects.map(({ source, id }, index) => (
          <span key={index}>
            {index > 0 && ', '}
            <Link href={links.graph({ source, id })}>
              {source} / {id}
            </Link>
          </span>
        ))}
        .
      </Text>
      <SampleTable
        isWrapped
        label={`Fields from ${workflow}`}
        items={fields.map(({ path, template }) => ({
          Field: path,
          Template: template,
        }))}
      />
    </Flex>
  );
}

function Content({ entityRef }: { entityRef: string }): JSX.Element | null {
  const api = useApi(dataSourcesApiRef);
  const can = useCan();
  const isAllowed = can('inspect') && can('read');
  const query = useQuery({
    queryKey: ['provenance', entityRef],
    queryFn: () => api.listProvenance({ entityRef }),
    enabled: isAllowed,
  });
  if (!isAllowed) {
    return null;
  }
  return (
    <Card role="region" aria-label="Provenance">
      <CardHeader>
        <Text as="h3" variant="title-x-small" weight="bold">
          Provenance
        </Text>
      </CardHeader>
      <CardBody>
        <Flex direction="column" gap="5">
          <Loaded what="Its provenance" query={query}>
            {({ items }) =>
              items.length ? (
                items.map((part, index) => <Part key={index} part={part} />)
              ) : (
                <Text color="secondary">
                  No workflow makes or patches it any more.
                </Text>
              )
            }
          </Loaded>
        </Flex>
      </CardBody>
    </Card>
  );
}

/** Says which workflows, objects, runs and templates made or patched the page's entity. */
export function ProvenanceCard(): JSX.Element | null {
  const { entity } = useEntity();
  return hasProvenance(entity) ? (
    <ReactRouterV6PageRouter>
      <QueryProvider>
        <Content entityRef={stringifyEntityRef(entity)} />
      </QueryProvider>
    </ReactRouterV6PageRouter>
  ) : null;
}
