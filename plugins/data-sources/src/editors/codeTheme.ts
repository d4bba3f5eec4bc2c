import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** Uses only Backstage's variables, so it follows light, dark and custom themes. */
export const codeTheme: Extension = [
  EditorView.theme({
    '&': { color: 'var(--bui-fg-primary)', fontSize: '13px' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--bui-font-monospace)' },
    '.cm-content': { padding: '6px', caretColor: 'var(--bui-fg-primary)' },
    '.cm-placeholder': { color: 'var(--bui-fg-secondary)' },
    '.cm-gutters': {
      background: 'none',
      border: 'none',
      color: 'var(--bui-fg-secondary)',
    },
    '.cm-tooltip': {
      background: 'var(--bui-bg-app)',
      border: '1px solid var(--bui-border-2)',
      borderRadius: 'var(--bui-radius-2)',
      overflow: 'hidden',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '4px 8px' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
      background: 'var(--bui-accent-bg)',
      color: 'var(--bui-accent-fg)',
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, fontWeight: 'bold' },
      { tag: tags.comment, color: 'var(--bui-fg-secondary)' },
    ]),
  ),
];
