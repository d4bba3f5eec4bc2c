import { Alert } from '@backstage/ui';
import { messageOf } from '../api/messageOf';

export function ErrorAlert(props: {
  title: string;
  error: Error;
}): JSX.Element {
  return (
    <Alert
      status="danger"
      icon
      title={props.title}
      description={messageOf(props.error)}
    />
  );
}
