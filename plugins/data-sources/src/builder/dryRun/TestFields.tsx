import { Grid, TextField } from '@backstage/ui';
import { useDraft } from '../../drafts/DraftContext';
import { objectAt, textAt } from '../../drafts/paths';
import type { DryRun } from './useDryRun';

export function TestFields({
  test,
  setTest,
}: Pick<DryRun, 'test' | 'setTest'>): JSX.Element {
  const { spec } = useDraft().draft;
  return (
    <>
      {Object.keys(objectAt(spec, ['parameters'])).map(name => (
        <TextField
          key={name}
          label={`Test value for $${name}`}
          secondaryLabel="optional"
          value={test.parameters[name] ?? ''}
          onChange={value =>
            setTest({
              ...test,
              parameters: { ...test.parameters, [name]: value },
            })
          }
        />
      ))}
      {textAt(spec, ['window']) && (
        <Grid.Root columns="2">
          {(['start', 'end'] as const).map(edge => (
            <TextField
              key={edge}
              label={`Test window ${edge}`}
              placeholder={textAt(spec, ['window', edge]) || '0d'}
              value={test[edge]}
              onChange={value => setTest({ ...test, [edge]: value })}
            />
          ))}
        </Grid.Root>
      )}
    </>
  );
}
