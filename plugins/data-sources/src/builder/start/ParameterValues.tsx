import { Grid, TextField } from '@backstage/ui';
import { useDraft } from '../../drafts/DraftContext';
import { textAt } from '../../drafts/paths';

/** Asks for what a picked endpoint needs before it can be tried. */
export function ParameterValues(props: {
  names: string[];
  onDone(): void;
}): JSX.Element | null {
  const { draft, set } = useDraft();
  const fields = props.names.map((name, index) => {
    const path = ['spec', 'parameters', name, 'default'];
    return (
      <TextField
        key={name}
        // eslint-disable-next-line jsx-a11y/no-autofocus -- it follows the pick that had the focus
        autoFocus={index === 0}
        label={`Which ${name}?`}
        description="Press Enter to try it. For several, see Parameters."
        value={textAt(draft, path)}
        onChange={value => set(path, value)}
        onKeyDown={event =>
          event.key === 'Enter' ? props.onDone() : event.continuePropagation()
        }
      />
    );
  });
  return fields.length ? <Grid.Root columns="2">{fields}</Grid.Root> : null;
}
