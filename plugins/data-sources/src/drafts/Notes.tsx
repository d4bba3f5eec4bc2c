import { Alert } from '@backstage/ui';
import styles from './drafts.module.css';

/** A warning with a list, or nothing if the list is empty. */
export function Notes(props: {
  title: string;
  notes: Array<{ message: string }>;
  limit?: number;
}): JSX.Element | null {
  const { title, notes, limit } = props;
  if (notes.length === 0) {
    return null;
  }
  return (
    <Alert
      icon
      status="warning"
      title={title}
      description={
        <ul className={styles.notes}>
          {notes.slice(0, limit).map(({ message }, index) => (
            <li key={index}>{message}</li>
          ))}
        </ul>
      }
    />
  );
}
