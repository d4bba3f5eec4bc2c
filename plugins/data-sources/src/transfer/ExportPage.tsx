import {
  Button,
  Checkbox,
  CheckboxGroup,
  Container,
  Grid,
  Header,
  Text,
} from '@backstage/ui';
import { RiDownloadLine } from '@remixicon/react';
import type { UseQueryResult } from '@tanstack/react-query';
import type {
  DefinitionKind,
  DefinitionRef,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { Loaded } from '../components/Loaded';
import { useDatasets } from '../datasets/queries';
import { KINDS, type Resource, titleOf } from '../definitions/kinds';
import { useIntegrations } from '../integrations/queries';
import { useExport } from './useExport';

export function ExportPage(): JSX.Element {
  const [picked, setPicked] = useState<DefinitionRef[]>([]);
  const download = useExport();
  const lists: Array<[DefinitionKind, UseQueryResult<Resource[]>]> = [
    ['Integration', useIntegrations()],
    ['DataSource', useDatasets('DataSource')],
    ['Workflow', useDatasets('Workflow')],
  ];
  return (
    <>
      <Header
        title="Export"
        description="Download definitions as YAML, for git or for another portal. What they need comes along. Secrets never do."
        customActions={
          <Button
            iconStart={<RiDownloadLine />}
            isPending={download.isPending}
            onPress={() => download.mutate(picked)}
          >
            {picked.length
              ? `Export ${picked.length} selected`
              : 'Export everything'}
          </Button>
        }
      />
      <Container>
        <Grid.Root columns={{ initial: '1', sm: '3' }}>
          {lists.map(([kind, query]) => (
            <div key={kind}>
              <Loaded what={KINDS[kind].plural} query={query}>
                {resources => (
                  <CheckboxGroup
                    label={KINDS[kind].plural}
                    onChange={names =>
                      setPicked([
                        ...picked.filter(ref => ref.kind !== kind),
                        ...names.map(name => ({ kind, name })),
                      ])
                    }
                  >
                    {!resources.length && (
                      <Text color="secondary">None yet.</Text>
                    )}
                    {resources.map(resource => (
                      <Checkbox
                        key={resource.metadata.name}
                        value={resource.metadata.name}
                      >
                        {titleOf(resource)}
                      </Checkbox>
                    ))}
                  </CheckboxGroup>
                )}
              </Loaded>
            </div>
          ))}
        </Grid.Root>
      </Container>
    </>
  );
}
