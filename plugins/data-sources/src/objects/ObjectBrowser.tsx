import { useApi } from '@backstage/core-plugin-api';
import { Button, Flex, SearchField, Select } from '@backstage/ui';
import { RiAddLine, RiLayoutColumnLine } from '@remixicon/react';
import type { DataObject } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { z } from 'zod';
import { useCan } from '../access/useCan';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { usePagedQuery } from '../api/usePagedQuery';
import { useStored } from '../api/useStored';
import { PagedTable } from '../components/PagedTable';
import { useSettled } from '../components/useSettled';
import { type Dataset, hasRuns, modeOf } from '../datasets/Dataset';
import { KINDS } from '../definitions/kinds';
import { DownloadMenu } from './DownloadMenu';
import { defaultPathsOf, objectColumns, pathsOf } from './objectColumns';
import { ObjectDialog } from './ObjectDialog';
import { ObjectEditor } from './ObjectEditor';

function whyEmpty(dataset: Dataset, search: string): string {
  if (search) {
    return 'Nothing matches. Try fewer words.';
  }
  if (!hasRuns(dataset)) {
    return 'There are no objects yet.';
  }
  return dataset.status.snapshot
    ? 'The last run found nothing.'
    : 'Nothing yet. Its first run fills this table.';
}

/** The objects of the current snapshot, or of a kept one, a page at a time. */
export function ObjectBrowser(props: {
  dataset: Dataset;
  snapshot?: number;
}): JSX.Element {
  const { dataset, snapshot } = props;
  const {
    kind,
    metadata: { name },
    status,
  } = dataset;
  const api = useApi(dataSourcesApiRef);
  const [typed, setTyped] = useState('');
  const search = useSettled(typed);
  const [opened, setOpened] = useState<DataObject>();
  const [edited, setEdited] = useState<{ object?: DataObject }>();
  const [chosen, setChosen] = useStored(
    `${kind}.${name}.columns`,
    z.array(z.string()),
  );
  const isEditable =
    useCan()('manage') && modeOf(dataset) === 'manual' && !snapshot;
  const list = usePagedQuery(
    [
      kind,
      name,
      'objects',
      search,
      snapshot ?? [status.snapshot, status.objectCount],
    ],
    page =>
      api[`list${KINDS[kind].noun}Objects`]({
        name,
        snapshot,
        search: search || undefined,
        ...page,
      }),
  );
  const objects = list.query.data?.items ?? [];
  const paths = chosen?.length ? chosen : defaultPathsOf(objects);

  return (
    <Flex direction="column" gap="3">
      <Flex gap="2">
        <SearchField
          aria-label="Search objects"
          style={{ flex: '0 1 320px', marginRight: 'auto' }}
          value={typed}
          onChange={setTyped}
        />
        <Select
          aria-label="Columns"
          icon={<RiLayoutColumnLine />}
          placeholder="Columns"
          selectionMode="multiple"
          style={{ flex: '0 0 220px', minWidth: 0 }}
          options={[...new Set([...pathsOf(objects), ...paths])].map(id => ({
            id,
            label: id,
          }))}
          value={paths}
          onChange={keys => setChosen(keys.map(String))}
        />
        <DownloadMenu dataset={dataset} snapshot={snapshot} />
        {isEditable && (
          <Button iconStart={<RiAddLine />} onPress={() => setEdited({})}>
            Add object
          </Button>
        )}
      </Flex>
      <PagedTable
        what="The objects"
        list={list}
        columns={objectColumns(
          objects,
          paths,
          dataset.kind === 'DataSource' ? dataset.spec.fields : [],
        )}
        onOpen={object =>
          isEditable ? setEdited({ object }) : setOpened(object)
        }
        empty={whyEmpty(dataset, search)}
      />
      {opened && (
        <ObjectDialog
          dataset={dataset}
          object={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
      {edited && (
        <ObjectEditor
          name={name}
          object={edited.object}
          neighbours={objects}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Flex>
  );
}
