import type { JsonObject } from '@backstage/types';
import {
  Button,
  ButtonIcon,
  Flex,
  Grid,
  Select,
  TextField,
} from '@backstage/ui';
import { RiDeleteBinLine } from '@remixicon/react';
import { useState } from 'react';
import { ListAt, TextAt } from '../../drafts/controls';
import { useDraft } from '../../drafts/DraftContext';
import { objectAt } from '../../drafts/paths';
import { Section } from '../../drafts/Section';
import { SourceChoice } from '../../drafts/SourceChoice';

const PARAMETERS = ['spec', 'parameters'];

const KINDS: Array<{ id: string; label: string; blank: JsonObject }> = [
  { id: 'default', label: 'One value', blank: { default: '' } },
  { id: 'values', label: 'A list of values', blank: { values: [] } },
  { id: 'from', label: 'From a source', blank: { from: '', value: 'id' } },
];

function ParameterRow({ name }: { name: string }): JSX.Element {
  const { draft, set, isReadOnly } = useDraft();
  const path = [...PARAMETERS, name];
  const kind =
    KINDS.find(({ id }) => id in objectAt(draft, path))?.id ?? 'default';
  return (
    <Flex align="end" gap="2" role="group" aria-label={`Parameter ${name}`}>
      <Grid.Root columns={kind === 'from' ? '3' : '2'} style={{ flex: 1 }}>
        <Select
          label={`$${name}`}
          options={KINDS}
          value={kind}
          isDisabled={isReadOnly}
          onChange={picked =>
            set(path, KINDS.find(({ id }) => id === picked)?.blank)
          }
        />
        {kind === 'default' && (
          <TextAt keepEmpty path={[...path, 'default']} label="Value" />
        )}
        {kind === 'values' && (
          <ListAt
            keepEmpty
            path={[...path, 'values']}
            label="Values"
            placeholder="acme, umbrella"
          />
        )}
        {kind === 'from' && (
          <>
            <SourceChoice path={[...path, 'from']} />
            <TextAt path={[...path, 'value']} label="Value of each object" />
          </>
        )}
      </Grid.Root>
      <ButtonIcon
        variant="tertiary"
        aria-label={`Remove parameter ${name}`}
        icon={<RiDeleteBinLine />}
        isDisabled={isReadOnly}
        onPress={() => set(path, undefined)}
      />
    </Flex>
  );
}

export function ParametersSection(): JSX.Element {
  const { draft, set, isReadOnly } = useDraft();
  const [typed, setTyped] = useState('');
  const names = Object.keys(objectAt(draft, PARAMETERS));
  const added = typed.trim().replace(/^\$/, '');
  return (
    <Section
      title="Parameters"
      hint="run the steps once for each organisation, cluster or tenant"
    >
      {names.map(name => (
        <ParameterRow key={name} name={name} />
      ))}
      {!isReadOnly && (
        <Flex gap="2">
          <TextField
            aria-label="Name of a new parameter"
            placeholder="A name such as org, which steps read as {{ $org }}"
            style={{ flex: 1 }}
            value={typed}
            onChange={setTyped}
          />
          <Button
            variant="secondary"
            isDisabled={!added || names.includes(added)}
            onPress={() => {
              set([...PARAMETERS, added], { values: [] });
              setTyped('');
            }}
          >
            Add parameter
          </Button>
        </Flex>
      )}
    </Section>
  );
}
