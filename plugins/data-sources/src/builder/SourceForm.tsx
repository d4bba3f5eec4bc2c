import { Flex } from '@backstage/ui';
import { useDraft } from '../drafts/DraftContext';
import { appliesTo } from './draft/edits';
import { canTryUnasked } from './dryRun/trials';
import type { DryRun } from './dryRun/useDryRun';
import { AboutSection } from './settings/AboutSection';
import { AdvancedOptions } from './settings/AdvancedOptions';
import { ParametersSection } from './settings/ParametersSection';
import { ScheduleSection } from '../drafts/ScheduleSection';
import { StartSection } from './start/StartSection';
import { StepList } from './steps/StepList';

export function SourceForm({ dryRun }: { dryRun: DryRun }): JSX.Element {
  const { draft } = useDraft();
  return (
    <Flex direction="column">
      {appliesTo(draft, 'steps') && (
        <>
          <StartSection
            onDrafted={next => canTryUnasked(next) && dryRun.run(next)}
          />
          <StepList trial={dryRun.trial} />
        </>
      )}
      <AboutSection />
      {appliesTo(draft, 'schedule') && <ScheduleSection />}
      {appliesTo(draft, 'parameters') && <ParametersSection />}
      <AdvancedOptions trial={dryRun.trial} />
    </Flex>
  );
}
