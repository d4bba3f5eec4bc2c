import { Switch } from '@backstage/ui';
import { titleOf } from '../definitions/kinds';
import { useCanEdit } from '../definitions/useCanEdit';
import type { Dataset } from './Dataset';
import { useSetActive } from './queries';

export function ActiveSwitch(props: {
  dataset: Dataset;
  label?: string;
}): JSX.Element {
  const { dataset, label } = props;
  const { mutate, isPending, variables } = useSetActive(dataset);
  const canEdit = useCanEdit(dataset);
  return (
    <Switch
      label={label}
      aria-label={`Active: ${titleOf(dataset)}`}
      isSelected={isPending ? variables : (dataset.spec.active ?? false)}
      isDisabled={!canEdit}
      isReadOnly={isPending}
      onChange={mutate}
    />
  );
}
