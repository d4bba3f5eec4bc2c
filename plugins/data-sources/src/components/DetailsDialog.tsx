import { Dialog, DialogBody, DialogHeader } from '@backstage/ui';
import type { ReactNode } from 'react';

export function DetailsDialog(props: {
  title: string;
  onClose(): void;
  children: ReactNode;
}): JSX.Element {
  return (
    <Dialog isOpen width={720} onOpenChange={props.onClose}>
      <DialogHeader>{props.title}</DialogHeader>
      <DialogBody>{props.children}</DialogBody>
    </Dialog>
  );
}
