import { useDatasets } from '../datasets/queries';
import { ChoiceAt } from './draft/controls';
import { useDraft } from './draft/DraftContext';
import { NAME } from './draft/edits';
import { type Path, textAt } from './draft/paths';

/** Picks another source. The list that it reads leaves archived ones out. */
export function SourceChoice({ path }: { path: Path }): JSX.Element {
  const own = textAt(useDraft().draft, NAME);
  const { data = [] } = useDatasets('DataSource');
  return (
    <ChoiceAt
      path={path}
      label="Source"
      placeholder="Pick a source"
      options={data
        .map(({ metadata: { name, title } }) => ({
          id: name,
          label: title ?? name,
        }))
        .filter(({ id }) => id !== own)}
    />
  );
}
