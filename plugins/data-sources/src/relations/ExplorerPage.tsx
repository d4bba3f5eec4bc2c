import { useApi } from '@backstage/core-plugin-api';
import { Button, Container, Flex, Header, Link, Text } from '@backstage/ui';
import { RiAddCircleLine, RiRecordCircleLine } from '@remixicon/react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { Code, jsonText } from '../components/Code';
import { ErrorAlert } from '../components/ErrorAlert';
import { counted, formatCount } from '../components/format';
import { Loaded } from '../components/Loaded';
import { useLinks } from '../components/useLinks';
import { Section } from '../drafts/Section';
import { Graph } from '../graph/Graph';
import { keyOf, type ObjectRef, useNeighbourhood } from './useNeighbourhood';

function Explorer({ start }: { start: ObjectRef }): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const { page } = useLinks();
  const { objects, links, error, reachOf, expand } = useNeighbourhood(start);
  const [selected, select] = useState(start);
  const { source: name, id, label } = selected;
  const { shown = 0, total } = reachOf(selected) ?? {};
  const query = useQuery({
    queryKey: ['DataSource', name, 'object', id],
    queryFn: () => api.getSourceObject({ name, id }),
  });
  const vertices = objects.map(object => ({
    id: keyOf(object),
    title: object.label ?? object.id,
    subtitle: object.source,
    icon: reachOf(object) ? <RiRecordCircleLine /> : <RiAddCircleLine />,
    isSelected: keyOf(object) === keyOf(selected),
    isOpen: !reachOf(object),
    onPress() {
      select(object);
      if (!reachOf(object)) {
        expand(object);
      }
    },
  }));
  return (
    <Flex direction="column" pb="4">
      {error && (
        <ErrorAlert title="Some links could not be loaded" error={error} />
      )}
      <div
        style={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 1fr)',
          gap: 'var(--bui-space-4)',
          alignItems: 'start',
        }}
      >
        <Graph
          label="Objects"
          height="max(360px, 100vh - 220px)"
          vertices={vertices}
          links={links}
        />
        <Section
          title={label ?? id}
          actions={
            total !== undefined &&
            shown < total && (
              <Button variant="secondary" onPress={() => expand(selected)}>
                Draw more
              </Button>
            )
          }
        >
          <Text color="secondary" role="status">
            In <Link href={page({ kind: 'DataSource', name })}>{name}</Link>
            {total !== undefined &&
              `, with ${counted(total, 'link')}${shown < total ? `, ${formatCount(shown)} drawn` : ''}`}
          </Text>
          <Loaded what="The object" query={query}>
            {({ data }) => <Code>{jsonText(data)}</Code>}
          </Loaded>
        </Section>
      </div>
    </Flex>
  );
}

/** Draws the neighbourhood of the object that the URL names. */
export function ExplorerPage(): JSX.Element {
  const [params] = useSearchParams();
  const start = {
    source: params.get('source') ?? '',
    id: params.get('id') ?? '',
  };
  return (
    <>
      <Header
        title="Object graph"
        description="Press an object to see it and to draw its links."
      />
      <Container>
        <Explorer key={keyOf(start)} start={start} />
      </Container>
    </>
  );
}
