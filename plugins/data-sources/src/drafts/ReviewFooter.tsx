import { Button, DialogFooter } from '@backstage/ui';
import type { Saving } from './useSave';

/** Ends a review: go back to the draft, or save it as reviewed. */
export function ReviewFooter(props: {
  label: string;
  saving: Saving;
}): JSX.Element {
  const { label, saving } = props;
  return (
    <DialogFooter>
      <Button variant="secondary" slot="close">
        Keep editing
      </Button>
      <Button onPress={() => saving.mutate({ isReviewed: true })}>
        {label}
      </Button>
    </DialogFooter>
  );
}
