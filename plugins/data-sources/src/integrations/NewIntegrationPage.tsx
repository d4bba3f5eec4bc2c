import {
  Card,
  CardBody,
  Container,
  Flex,
  Header,
  SearchField,
  Text,
} from '@backstage/ui';
import type {
  ConnectorInfo,
  Integration,
  JsonSchema,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { CardGrid } from '../components/CardGrid';
import { EmptyState } from '../components/EmptyState';
import { Loaded } from '../components/Loaded';
import { matchesSearch } from '../components/matchesSearch';
import { useLinks } from '../components/useLinks';
import { IntegrationForm } from './IntegrationForm';
import { useConnectors } from './queries';

/** Every portal has its one integration of this kind from the start. */
const BUILT_IN = 'catalog';

/** An entry of the gallery: the settings that a new integration starts from. */
interface Starter {
  id: string;
  title: string;
  description?: string;
  spec: Integration['spec'];
  settingsSchema: JsonSchema;
}

function starterOf({
  type,
  title,
  description,
  settingsSchema,
}: ConnectorInfo): Starter {
  return { id: type, title, description, spec: { type }, settingsSchema };
}

function Gallery({ starters }: { starters: Starter[] }): JSX.Element {
  const [search, setSearch] = useState('');
  const { root } = useLinks();
  const shown = starters.filter(({ id, title, description }) =>
    matchesSearch(search, [id, title, description]),
  );
  return (
    <Flex direction="column">
      <SearchField
        aria-label="Search kinds"
        style={{ maxWidth: 320, flex: 'none' }}
        value={search}
        onChange={setSearch}
      />
      {!shown.length && (
        <EmptyState>
          No kind matches. Most systems can be read as an HTTP API.
        </EmptyState>
      )}
      <CardGrid>
        {shown.map(({ id, title, description }) => (
          <Card
            key={id}
            label={title}
            href={`${root}/new-integration?${new URLSearchParams({ kind: id })}`}
          >
            <CardBody>
              <Flex direction="column" gap="2" py="3">
                <Text variant="body-large" weight="bold">
                  {title}
                </Text>
                <Text color="secondary">{description}</Text>
              </Flex>
            </CardBody>
          </Card>
        ))}
      </CardGrid>
    </Flex>
  );
}

export function NewIntegrationPage(): JSX.Element {
  const [params] = useSearchParams();
  const query = useConnectors();
  const starters =
    query.data?.filter(({ type }) => type !== BUILT_IN).map(starterOf) ?? [];
  const chosen = starters.find(({ id }) => id === params.get('kind'));
  return (
    <>
      <Header
        title={chosen ? `New integration: ${chosen.title}` : 'New integration'}
        description={
          chosen?.description ?? 'What kind of system do you want to read from?'
        }
      />
      <Container>
        <Loaded what="The kinds of integration" query={query}>
          {() =>
            chosen ? (
              <IntegrationForm
                key={chosen.id}
                schema={chosen.settingsSchema}
                initialSpec={chosen.spec}
              />
            ) : (
              <Gallery starters={starters} />
            )
          }
        </Loaded>
      </Container>
    </>
  );
}
