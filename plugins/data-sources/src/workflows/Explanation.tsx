import { useApi } from '@backstage/core-plugin-api';
import { Alert, Flex, Link, Text } from '@backstage/ui';
import { useQuery } from '@tanstack/react-query';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { Loaded } from '../components/Loaded';
import { useLinks } from '../components/useLinks';
import type { Dataset } from '../datasets/Dataset';

const OUTCOMES = {
  entity: { status: 'success', title: 'It reaches an entity' },
  dropped: { status: 'info', title: 'It is dropped' },
  problem: { status: 'danger', title: 'A problem stops it' },
  unread: { status: 'warning', title: 'It is not read' },
} as const;

/** What the workflow `name` does with one object. */
export function Explanation(props: {
  name: string;
  source: string;
  id: string;
}): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const query = useQuery({
    queryKey: ['explanation', props],
    queryFn: () => api.explainObject(props),
    refetchOnWindowFocus: false,
  });
  return (
    <Loaded what="The explanation" query={query}>
      {({ outcome, message, node }) => (
        <Alert
          icon
          {...OUTCOMES[outcome]}
          description={
            outcome === 'problem' ? `In the node ${node}: ${message}` : message
          }
        />
      )}
    </Loaded>
  );
}

/** What each workflow that reads a source does with one of its objects. */
export function Explanations({
  source,
  id,
}: {
  source: Dataset;
  id: string;
}): JSX.Element {
  const links = useLinks();
  const workflows =
    source.status.usedBy?.filter(({ kind }) => kind === 'Workflow') ?? [];
  return (
    <Flex direction="column">
      {workflows.length === 0 && (
        <Text color="secondary">
          No workflow reads this source, so its objects are not in the catalog.
        </Text>
      )}
      {workflows.map(({ name }) => (
        <Flex key={name} direction="column" gap="2">
          <Text>
            In the workflow{' '}
            <Link href={links.page({ kind: 'Workflow', name })}>{name}</Link>
          </Text>
          <Explanation name={name} source={source.metadata.name} id={id} />
        </Flex>
      ))}
    </Flex>
  );
}
