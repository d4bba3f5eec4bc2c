import { Grid, Select } from '@backstage/ui';
import { type Mode, modeSchema } from '@tributary/plugin-data-sources-common';
import { TextAt } from '../../drafts/controls';
import { useDraft } from '../../drafts/DraftContext';
import { NameFields } from '../../drafts/NameFields';
import { withMode } from '../draft/edits';
import { textAt } from '../../drafts/paths';
import { useConnectorOf } from '../queries';
import { Section } from '../../drafts/Section';
import { integrationOf, stepsOf } from '../steps/steps';

const MODES: Record<Mode, { label: string; description: string }> = {
  imported: { label: 'Imported', description: 'Stored, a whole run at a time' },
  realtime: {
    label: 'Realtime',
    description: 'Stored, and seen as it arrives',
  },
  live: {
    label: 'Live',
    description: 'Not stored: every read asks the system',
  },
  manual: { label: 'Manual', description: 'No steps: people edit the objects' },
};

export function AboutSection(): JSX.Element {
  const { draft, update, isNew } = useDraft();
  const connectorOf = useConnectorOf();
  const unavailable = [{}, ...stepsOf(draft)].flatMap(
    step => connectorOf(integrationOf(draft, step))?.unavailableModes ?? [],
  );
  return (
    <Section title="About">
      <Grid.Root columns="2">
        <NameFields />
        <TextAt path={['metadata', 'description']} label="Description" />
        <Select
          label="Mode"
          secondaryLabel="fixed once saved"
          value={textAt(draft, ['spec', 'mode']) || 'imported'}
          isDisabled={!isNew}
          options={modeSchema.options.map(id => ({
            id,
            ...MODES[id],
            ...(unavailable.includes(id) && {
              disabled: true,
              description: 'Unavailable for this integration',
            }),
          }))}
          onChange={mode =>
            update(old =>
              withMode(old, mode === 'imported' ? undefined : String(mode)),
            )
          }
        />
      </Grid.Root>
    </Section>
  );
}
