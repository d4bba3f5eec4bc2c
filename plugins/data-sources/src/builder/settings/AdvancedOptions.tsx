import { Grid } from '@backstage/ui';
import {
  ChoiceAt,
  ExpressionAt,
  ListAt,
  NumberAt,
  TextAt,
  YamlAt,
} from '../../drafts/controls';
import { useDraft } from '../../drafts/DraftContext';
import { appliesTo } from '../draft/edits';
import { valueAt } from '../../drafts/paths';
import { scopeOf, type Trial } from '../dryRun/trials';
import { Folded } from '../../drafts/Section';
import { stepsOf } from '../steps/steps';

const INCREMENTAL = ['spec', 'incremental'];
const ON_FIELD_CHANGE = [
  { id: 'adapt', label: 'Adapt, and note it on the run' },
  { id: 'fail', label: 'Fail until someone accepts it' },
];

export function AdvancedOptions({ trial }: { trial?: Trial }): JSX.Element {
  const { draft } = useDraft();
  const records = scopeOf(draft, trial, 1);
  return (
    <Folded title="Advanced options">
      <ExpressionAt
        path={['spec', 'id']}
        label="Id"
        description="What tells one object from another."
        placeholder="id"
        scope={scopeOf(draft, trial, stepsOf(draft).length)}
      />
      {appliesTo(draft, 'window') && (
        <Grid.Root columns="2">
          <TextAt
            path={['spec', 'window', 'start']}
            label="Window start"
            description="How far back $start is, as in 30d."
          />
          <TextAt
            path={['spec', 'window', 'end']}
            label="Window end"
            description="How far back $end is."
            placeholder="0d"
          />
        </Grid.Root>
      )}
      {appliesTo(draft, 'incremental') && (
        <ExpressionAt
          path={[...INCREMENTAL, 'field']}
          label="Incremental field"
          description="Its largest value becomes $since, with which a request asks only for changes."
          scope={records}
        />
      )}
      {valueAt(draft, INCREMENTAL) !== undefined && (
        <Grid.Root columns="3">
          <TextAt path={[...INCREMENTAL, 'lookback']} label="Look back" />
          <TextAt
            path={[...INCREMENTAL, 'fullEvery']}
            label="Full run every"
            placeholder="1d"
          />
          <ExpressionAt
            path={[...INCREMENTAL, 'deleted']}
            label="Deleted where"
            scope={records}
          />
        </Grid.Root>
      )}
      <Grid.Root columns="2">
        <NumberAt
          path={['spec', 'maxRemovalPercent']}
          label="Hold removals above (%)"
          placeholder="25"
        />
        <NumberAt
          path={['spec', 'keepSnapshots']}
          label="Snapshots to keep"
          placeholder="10"
        />
        <ChoiceAt
          path={['spec', 'onFieldChange']}
          label="When fields change"
          options={ON_FIELD_CHANGE}
          defaultId="adapt"
        />
        <ListAt
          path={['spec', 'readers']}
          label="Readers"
          placeholder="group:default/engineering"
        />
      </Grid.Root>
      <YamlAt
        path={['metadata', 'labels']}
        label="Labels"
        placeholder="team: platform"
      />
      {appliesTo(draft, 'events') && (
        <YamlAt
          path={['spec', 'events']}
          label="Events"
          description="The Backstage events that start a run or refresh a record."
          placeholder="- topic: github.repository"
        />
      )}
    </Folded>
  );
}
