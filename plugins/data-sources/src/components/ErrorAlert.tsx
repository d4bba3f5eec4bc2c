import { Alert } from '@backstage/ui';
import type { ReactNode } from 'react';
import { messageOf } from '../api/messageOf';

export function ErrorAlert(props: {
  title: string;
  error: Error;
  actions?: ReactNode;
}): JSX.Element {
  return (
    <Alert
      status="danger"
      icon
      role="alert"
      customActions={props.actions}
      title={props.title}
      description={messageOf(props.error)}
    />
  );
}
