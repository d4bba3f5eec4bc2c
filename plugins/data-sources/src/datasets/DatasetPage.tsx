import {
  Container,
  Flex,
  Header,
  Skeleton,
  Tab,
  TabList,
  TabPanel,
  Tabs,
} from '@backstage/ui';
import { useParams } from 'react-router-dom';
import { ErrorAlert } from '../components/ErrorAlert';
import { formatCount } from '../components/format';
import { useRelativeTime } from '../components/useRelativeTime';
import { ObjectTable } from '../objects/ObjectTable';
import { RunAlert } from '../runs/RunAlert';
import { RunStatusLabel } from '../runs/RunStatusLabel';
import { RunTable } from '../runs/RunTable';
import { ActiveSwitch } from './ActiveSwitch';
import { type Dataset, titleOf, WORDS } from './Dataset';
import { useDataset } from './queries';
import { RunNowButton } from './RunNowButton';

export function DatasetPage({ kind }: { kind: Dataset['kind'] }): JSX.Element {
  const { name = '' } = useParams();
  const { data: dataset, error } = useDataset({ kind, name });
  const last = useRelativeTime(dataset?.status.lastRun?.queuedAt);
  const next = useRelativeTime(dataset?.status.nextRunAt);
  if (!dataset) {
    return (
      <Container>
        {error ? (
          <ErrorAlert title={`${name} could not be loaded`} error={error} />
        ) : (
          <Skeleton height={120} />
        )}
      </Container>
    );
  }

  const { objects } = WORDS[kind];
  const { objectCount, lastRun } = dataset.status;
  return (
    <>
      <Header
        title={titleOf(dataset)}
        metadata={[
          { label: objects, value: formatCount(objectCount) },
          { label: 'Status', value: <RunStatusLabel run={lastRun} /> },
          { label: 'Last run', value: last },
          { label: 'Next run', value: next },
        ]}
        customActions={
          <Flex align="center">
            <ActiveSwitch dataset={dataset} label="Active" />
            <RunNowButton dataset={dataset} />
          </Flex>
        }
      />
      <Container>
        <Flex direction="column">
          {lastRun && <RunAlert run={lastRun} />}
          <Tabs>
            <TabList aria-label="Contents">
              <Tab id="objects">{objects}</Tab>
              <Tab id="runs">Runs</Tab>
            </TabList>
            <TabPanel id="objects">
              <ObjectTable dataset={dataset} />
            </TabPanel>
            <TabPanel id="runs">
              <RunTable dataset={dataset} />
            </TabPanel>
          </Tabs>
        </Flex>
      </Container>
    </>
  );
}
