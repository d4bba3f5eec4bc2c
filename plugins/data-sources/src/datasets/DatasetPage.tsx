import { Alert, Container, Flex } from '@backstage/ui';
import { refOf } from '@tributary/plugin-data-sources-common';
import { useParams } from 'react-router-dom';
import { type Can, useCan } from '../access/useCan';
import { Loaded } from '../components/Loaded';
import { type PageTab, PageTabs } from '../components/PageTabs';
import { definitionTabs } from '../definitions/definitionTabs';
import { FlagAlerts } from '../definitions/Flags';
import { FieldsTab } from '../fields/FieldsTab';
import { ObjectBrowser } from '../objects/ObjectBrowser';
import { RunAlert } from '../runs/RunAlert';
import { RunTable } from '../runs/RunTable';
import { SnapshotsTab } from '../snapshots/SnapshotsTab';
import { CatalogTab } from '../workflows/CatalogTab';
import { RestoreButton } from './archive';
import { type Dataset, hasRuns, modeOf, OBJECTS } from './Dataset';
import { DatasetHeader } from './DatasetHeader';
import { useDataset } from './queries';

function tabsOf(dataset: Dataset, can: Can): PageTab[] {
  const canRead = can('read', refOf(dataset));
  return [
    {
      id: 'objects',
      label: OBJECTS[dataset.kind],
      isHidden: !canRead,
      content: <ObjectBrowser dataset={dataset} />,
    },
    {
      id: 'runs',
      label: 'Runs',
      isHidden: !hasRuns(dataset),
      content: <RunTable dataset={dataset} />,
    },
    {
      id: 'snapshots',
      label: 'Snapshots',
      isHidden: !canRead || modeOf(dataset) === 'live',
      content: <SnapshotsTab dataset={dataset} />,
    },
    {
      id: 'fields',
      label: 'Fields',
      isHidden: !canRead || dataset.kind !== 'DataSource',
      content: dataset.kind === 'DataSource' && <FieldsTab source={dataset} />,
    },
    {
      id: 'catalog',
      label: 'Catalog',
      isHidden: !can('inspect') || dataset.kind !== 'Workflow',
      content: dataset.kind === 'Workflow' && <CatalogTab workflow={dataset} />,
    },
    ...definitionTabs(dataset, can),
  ];
}

export function DatasetPage({ kind }: { kind: Dataset['kind'] }): JSX.Element {
  const { name = '' } = useParams();
  const can = useCan();
  return (
    <Loaded isPage what={name} query={useDataset({ kind, name })}>
      {dataset => (
        <>
          <DatasetHeader dataset={dataset} />
          <Container>
            <Flex direction="column" gap="3">
              {dataset.status.archivedAt && (
                <Alert
                  icon
                  status="info"
                  title="Archived"
                  description="It keeps working, but cannot be picked for anything new."
                  customActions={<RestoreButton name={name} />}
                />
              )}
              <FlagAlerts resource={dataset} />
              {dataset.status.lastRun && (
                <RunAlert dataset={dataset} run={dataset.status.lastRun} />
              )}
              <PageTabs key={`${kind}/${name}`} tabs={tabsOf(dataset, can)} />
            </Flex>
          </Container>
        </>
      )}
    </Loaded>
  );
}
