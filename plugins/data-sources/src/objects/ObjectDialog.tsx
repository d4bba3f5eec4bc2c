import { useApi } from '@backstage/core-plugin-api';
import { ButtonLink, Flex, Tab, TabList, TabPanel, Tabs } from '@backstage/ui';
import { useQuery } from '@tanstack/react-query';
import type { DataObject } from '@tributary/plugin-data-sources-common';
import { useCan } from '../access/useCan';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { Code, Diff, jsonText } from '../components/Code';
import { DetailsDialog } from '../components/DetailsDialog';
import { formatTime } from '../components/format';
import { Loaded } from '../components/Loaded';
import { Section } from '../components/Section';
import { useLinks } from '../components/useLinks';
import { type Dataset, modeOf } from '../datasets/Dataset';
import { KINDS } from '../definitions/kinds';
import { Explanations } from '../workflows/Explanation';

function History({
  dataset,
  id,
}: {
  dataset: Dataset;
  id: string;
}): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const {
    kind,
    metadata: { name },
  } = dataset;
  const query = useQuery({
    queryKey: [kind, name, 'history', id],
    queryFn: () => api[`get${KINDS[kind].noun}ObjectHistory`]({ name, id }),
  });
  return (
    <Flex direction="column">
      <Loaded what="Its history" query={query}>
        {({ items }) =>
          items.map(({ snapshot, createdAt, data }, index) => (
            <Section
              key={snapshot}
              title={`Snapshot ${snapshot}, ${formatTime(createdAt)}`}
            >
              <Diff
                before={jsonText(items.at(index + 1)?.data)}
                after={jsonText(data)}
              />
            </Section>
          ))
        }
      </Loaded>
    </Flex>
  );
}

export function ObjectDialog(props: {
  dataset: Dataset;
  object: DataObject;
  onClose(): void;
}): JSX.Element {
  const { dataset, object, onClose } = props;
  const can = useCan();
  const links = useLinks();
  const isStored = dataset.kind === 'DataSource' && modeOf(dataset) !== 'live';
  return (
    <DetailsDialog title={object.id} onClose={onClose}>
      <Tabs>
        <Flex align="center" justify="between">
          <TabList aria-label="Views of the object">
            <Tab id="json">JSON</Tab>
            {modeOf(dataset) !== 'live' && <Tab id="history">History</Tab>}
            {isStored && can('inspect') && can('read') && (
              <Tab id="catalog">In the catalog?</Tab>
            )}
          </TabList>
          {isStored && (
            <ButtonLink
              variant="secondary"
              href={links.graph({
                source: dataset.metadata.name,
                id: object.id,
              })}
            >
              Explore links
            </ButtonLink>
          )}
        </Flex>
        <TabPanel id="json">
          <Code>{jsonText(object.data)}</Code>
        </TabPanel>
        <TabPanel id="history">
          <History dataset={dataset} id={object.id} />
        </TabPanel>
        <TabPanel id="catalog">
          <Explanations source={dataset} id={object.id} />
        </TabPanel>
      </Tabs>
    </DetailsDialog>
  );
}
