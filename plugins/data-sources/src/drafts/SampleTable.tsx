import type { JsonValue } from '@backstage/types';
import { isJsonObject } from '@tributary/plugin-data-sources-common';
import styles from './drafts.module.css';
import { textAt } from './paths';

const MAX_COLUMNS = 40;
const MAX_CELL_LENGTH = 300;

/** A dense, static table of a few items. */
export function SampleTable(props: {
  label: string;
  items: JsonValue[];
  /** Whether long cells wrap, and are not cut. */
  isWrapped?: boolean;
}): JSX.Element | null {
  const rows = props.items.map(item =>
    isJsonObject(item) ? item : { value: item },
  );
  const columns = [...new Set(rows.flatMap(Object.keys))].slice(0, MAX_COLUMNS);
  if (columns.length === 0) {
    return null;
  }
  return (
    <div
      className={styles.sample}
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
      tabIndex={0}
      role="group"
      aria-label={props.label}
    >
      <table className={props.isWrapped ? styles.wrapped : undefined}>
        <thead>
          <tr>
            {columns.map(column => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {columns.map(column => {
                const text = textAt(row, [column]).slice(0, MAX_CELL_LENGTH);
                return (
                  <td key={column} title={text}>
                    {text}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
