import { Switch, Text } from '@backstage/ui';
import { z } from 'zod';
import { ScheduleEditor } from '../editors/ScheduleEditor';
import { YamlAt } from './controls';
import { useDraft } from './DraftContext';
import { valueAt } from './paths';
import { Section } from './Section';

const SCHEDULE = ['spec', 'schedule'];
const ACTIVE = ['spec', 'active'];

const editableSchema = z
  .strictObject({ every: z.string(), cron: z.string(), timeZone: z.string() })
  .partial()
  .optional();

export function ScheduleSection(): JSX.Element {
  const { draft, set, isReadOnly } = useDraft();
  const schedule = editableSchema.safeParse(valueAt(draft, SCHEDULE));
  const isActive = valueAt(draft, ACTIVE) === true;
  return (
    <Section
      title="Schedule"
      actions={
        <Switch
          label="Active"
          isSelected={isActive}
          isDisabled={isReadOnly}
          onChange={active => set(ACTIVE, active)}
        />
      }
    >
      {schedule.success ? (
        <ScheduleEditor
          value={schedule.data}
          isReadOnly={isReadOnly}
          onChange={value => set(SCHEDULE, value)}
        />
      ) : (
        <YamlAt path={SCHEDULE} label="Schedule" />
      )}
      {!isActive && (
        <Text variant="body-small" color="secondary">
          Until it is active, it runs only when asked.
        </Text>
      )}
    </Section>
  );
}
