import { autocompletion } from '@codemirror/autocomplete';
import { useMemo, useRef } from 'react';
import { CodeEditor, type CodeEditorProps } from './CodeEditor';
import { completeFields, type Scope } from './completeFields';
import { ExpressionResult } from './ExpressionResult';

export interface ExpressionFieldProps extends CodeEditorProps {
  scope: Scope;
  /** Whether it is text, with expressions between `{{` and `}}`. */
  isTemplate?: boolean;
}

/** Completes field names, and shows the result or the error as one types. */
export function ExpressionField(props: ExpressionFieldProps): JSX.Element {
  const { scope, isTemplate, ...editor } = props;
  const latest = useRef(scope);
  latest.current = scope;

  const extensions = useMemo(
    () =>
      autocompletion({
        icons: false,
        override: [
          ({ state, pos, explicit }) => {
            const before = state.sliceDoc(0, pos);
            const isText =
              isTemplate &&
              before.lastIndexOf('{{') <= before.lastIndexOf('}}');
            if (isText || !(explicit || /[\p{L}\d_$.]$/u.test(before))) {
              return null;
            }
            const { typed, options } = completeFields(before, latest.current);
            return { from: pos - typed, options };
          },
        ],
      }),
    [isTemplate],
  );

  return (
    <CodeEditor {...editor} extensions={extensions}>
      {(isTemplate ? props.value.includes('{{') : props.value.trim()) && (
        <ExpressionResult
          text={props.value}
          scope={scope}
          isTemplate={isTemplate}
        />
      )}
    </CodeEditor>
  );
}
