import {
  Badge,
  Button,
  Dialog,
  DialogBody,
  DialogFooter,
  DialogHeader,
  Flex,
  Text,
} from '@backstage/ui';
import type { Usage } from '@tributary/plugin-data-sources-common';
import { formatTime } from '../components/format';
import type { Dataset } from '../datasets/Dataset';
import { YamlEditor } from '../editors/YamlEditor';
import { draftOf } from './envelope';
import { ReviewFooter } from './ReviewFooter';
import type { Saving } from './useSave';

export function ReviewDialog(props: {
  dependents: Usage[];
  saving: Saving;
}): JSX.Element {
  const { dependents, saving } = props;
  return (
    <Dialog isOpen width={520} onOpenChange={saving.reset}>
      <DialogHeader>Review before update</DialogHeader>
      <DialogBody>
        <Flex direction="column" gap="3">
          <Text>
            These depend on this source. The scheduled ones will use your
            changes without anyone starting them.
          </Text>
          <Flex direction="column" gap="2" role="list">
            {dependents.map(({ kind, name, scheduled }) => (
              <Flex
                key={`${kind} ${name}`}
                role="listitem"
                align="center"
                gap="2"
              >
                <Text weight="bold">{name}</Text>
                <Text color="secondary">
                  {kind === 'DataSource' ? 'Source' : kind}
                </Text>
                {scheduled && <Badge>Scheduled</Badge>}
              </Flex>
            ))}
          </Flex>
        </Flex>
      </DialogBody>
      <ReviewFooter label="Update source" saving={saving} />
    </Dialog>
  );
}

export function ConflictDialog(props: {
  theirs: Dataset;
  saving: Saving;
  onTakeTheirs(theirs: Dataset): void;
}): JSX.Element {
  const { theirs, saving } = props;
  const { updatedBy, updatedAt, revision } = theirs.status;
  return (
    <Dialog isOpen width={640} onOpenChange={saving.reset}>
      <DialogHeader>Changed while you were editing</DialogHeader>
      <DialogBody>
        <YamlEditor
          isReadOnly
          label="Their version"
          description={`Saved by ${updatedBy} on ${formatTime(updatedAt)}. Your edits are still here, and not saved.`}
          value={draftOf(theirs)}
          onChange={() => {}}
        />
      </DialogBody>
      <DialogFooter>
        <Button variant="tertiary" slot="close">
          Keep editing
        </Button>
        <Button
          variant="secondary"
          onPress={() => {
            props.onTakeTheirs(theirs);
            saving.reset();
          }}
        >
          Discard mine
        </Button>
        <Button
          destructive
          onPress={() => saving.mutate({ isReviewed: true, revision })}
        >
          Replace theirs
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
