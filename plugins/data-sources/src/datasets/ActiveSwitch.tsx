import { Switch } from '@backstage/ui';
import { type Dataset, titleOf } from './Dataset';
import { useSetActive } from './queries';

export function ActiveSwitch(props: {
  dataset: Dataset;
  label?: string;
}): JSX.Element {
  const { dataset, label } = props;
  const { mutate, isPending, variables } = useSetActive(dataset);
  return (
    <Switch
      label={label}
      aria-label={`Active: ${titleOf(dataset)}`}
      isSelected={isPending ? variables : (dataset.spec.active ?? false)}
      isDisabled={dataset.status.origin !== undefined}
      isReadOnly={isPending}
      onChange={mutate}
    />
  );
}
