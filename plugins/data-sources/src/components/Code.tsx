import { diffLines } from 'diff';
import type { ReactNode } from 'react';

export function Code({ children }: { children: ReactNode }): JSX.Element {
  return (
    <pre
      style={{
        margin: 0,
        padding: 'var(--bui-space-3)',
        border: '1px solid var(--bui-border-1)',
        borderRadius: 'var(--bui-radius-2)',
        font: 'var(--bui-font-size-2) / 1.6 var(--bui-font-monospace)',
        whiteSpace: 'pre-wrap',
        overflowWrap: 'anywhere',
      }}
    >
      {children}
    </pre>
  );
}

export function jsonText(value: unknown): string {
  return value === undefined ? '' : `${JSON.stringify(value, null, 2)}\n`;
}

const ADDED = { sign: '+ ', background: 'var(--bui-positive-bg-subdued)' };
const REMOVED = { sign: '- ', background: 'var(--bui-negative-bg-subdued)' };
const KEPT = { sign: '  ', background: undefined };

/** Two texts as one, with the lines that differ marked. */
export function Diff({
  before,
  after,
}: {
  before: string;
  after: string;
}): JSX.Element {
  const parts = diffLines(before, after, { timeout: 200 }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  return (
    <Code>
      {parts.map(({ value, added, removed }, index) => {
        const { sign, background } =
          (added && ADDED) || (removed && REMOVED) || KEPT;
        return (
          <span key={index} style={{ display: 'block', background }}>
            {value.trimEnd().replace(/^/gm, sign)}
          </span>
        );
      })}
    </Code>
  );
}
