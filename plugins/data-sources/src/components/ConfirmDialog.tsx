import {
  Button,
  Dialog,
  DialogBody,
  DialogFooter,
  DialogHeader,
  Flex,
} from '@backstage/ui';
import type { ReactNode } from 'react';
import type { DataSourcesApi } from '../api/dataSourcesApiRef';
import { useAction } from '../api/useAction';
import { ErrorAlert } from './ErrorAlert';

/** Asks before an action, and stays open to say why it was refused. */
export function ConfirmDialog(props: {
  title: string;
  confirm: string;
  destructive?: boolean;
  isDisabled?: boolean;
  width?: number;
  act(api: DataSourcesApi): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}): JSX.Element {
  const { mutate, isPending, error } = useAction(props.act, {
    showsError: true,
  });
  return (
    <Dialog isOpen width={props.width ?? 480} onOpenChange={props.onClose}>
      <DialogHeader>{props.title}</DialogHeader>
      <DialogBody>
        <Flex direction="column">
          {error && <ErrorAlert title="That did not work" error={error} />}
          {props.children}
        </Flex>
      </DialogBody>
      <DialogFooter>
        <Button variant="secondary" onPress={props.onClose}>
          Cancel
        </Button>
        <Button
          destructive={props.destructive}
          isDisabled={props.isDisabled}
          isPending={isPending}
          onPress={() => mutate(undefined, { onSuccess: props.onClose })}
        >
          {props.confirm}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
