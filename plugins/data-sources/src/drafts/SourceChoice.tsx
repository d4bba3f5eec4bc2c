import { modeOf } from '../datasets/Dataset';
import { useDatasets } from '../datasets/queries';
import { ChoiceAt } from './controls';
import { useDraft } from './DraftContext';
import { NAME } from './envelope';
import { type Path, textAt } from './paths';

/** Picks a source, but not an archived one, nor the one being edited. */
export function SourceChoice(props: {
  path: Path;
  label?: string; /** Whether live sources, which keep no objects, are left out. */
  storedOnly?: boolean;
}): JSX.Element {
  const { path, label = 'Source', storedOnly } = props;
  const { draft } = useDraft();
  const own = draft.kind === 'DataSource' && textAt(draft, NAME);
  const { data = [] } = useDatasets('DataSource');
  return (
    <ChoiceAt
      path={path}
      label={label}
      placeholder="Pick a source"
      options={data
        .filter(source => !storedOnly || modeOf(source) !== 'live')
        .map(({ metadata: { name, title } }) => ({
          id: name,
          label: title ?? name,
        }))
        .filter(({ id }) => id !== own)}
    />
  );
}
