import { Box, FieldLabel } from '@backstage/ui';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import {
  Annotation,
  EditorState,
  type Extension,
  StateEffect,
} from '@codemirror/state';
import { EditorView, keymap, placeholder as hint } from '@codemirror/view';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { codeTheme } from './codeTheme';
import styles from './editors.module.css';

export interface CodeEditorProps {
  label: string;
  description?: string;
  placeholder?: string;
  value: string;
  onChange(value: string): void;
  isReadOnly?: boolean;
}

const fromProps = Annotation.define<boolean>();

/** A labelled CodeMirror box. Tab leaves it, as it does any other field. */
export function CodeEditor(
  props: CodeEditorProps & {
    /** Must keep its identity between renders. */
    extensions: Extension;
    /** Stands under the box, and describes it to a screen reader. */
    children?: ReactNode;
  },
): JSX.Element {
  const { value, extensions, placeholder = '', isReadOnly = false } = props;
  const id = useId();
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const onChange = useRef(props.onChange);
  onChange.current = props.onChange;

  useLayoutEffect(() => {
    const created = new EditorView({ parent: parent.current ?? undefined });
    view.current = created;
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (doc?.toString() !== value) {
      view.current?.dispatch({
        changes: { from: 0, to: doc?.length, insert: value },
        annotations: fromProps.of(true),
      });
    }
  }, [value]);

  useLayoutEffect(() => {
    view.current?.dispatch({
      effects: StateEffect.reconfigure.of([
        extensions,
        codeTheme,
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        hint(placeholder),
        EditorState.readOnly.of(isReadOnly),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          'aria-labelledby': `${id}-label`,
          'aria-describedby': `${id}-notes`,
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (
            transactions.some(t => t.docChanged && !t.annotation(fromProps))
          ) {
            onChange.current(state.doc.toString());
          }
        }),
      ]),
    });
  }, [extensions, id, isReadOnly, placeholder]);

  return (
    <div>
      <FieldLabel
        id={`${id}-label`}
        label={props.label}
        description={props.description}
      />
      <Box bg="neutral" className={styles.code}>
        <div ref={parent} />
      </Box>
      <div id={`${id}-notes`} aria-live="polite">
        {props.children}
      </div>
    </div>
  );
}
