import type { JsonValue } from '@backstage/types';
import { Text } from '@backstage/ui';
import { yaml } from '@codemirror/lang-yaml';
import { lineNumbers } from '@codemirror/view';
import { useEffect, useRef, useState } from 'react';
import { CodeEditor, type CodeEditorProps } from './CodeEditor';
import { parseYaml, toYaml } from './parseYaml';

const extensions = [yaml(), lineNumbers()];

export interface YamlEditorProps extends Omit<
  CodeEditorProps,
  'value' | 'onChange'
> {
  value: JsonValue | undefined;
  /** Called only for text that parses and passes `check`. */
  onChange(value: JsonValue | undefined): void;
  /** Says why a value is refused. */
  check?(value: JsonValue | undefined): string | undefined;
  /** Told when the text stops standing for `value`, and when it does again. */
  onError?(error: string | undefined): void;
}

/** Edits a value as YAML. The text stays as typed until another value arrives. */
export function YamlEditor(props: YamlEditorProps): JSX.Element {
  const { value, onChange, check, onError, ...editor } = props;
  const [typed, setTyped] = useState<{
    text: string;
    json?: string;
    error?: string;
  }>();
  const json = JSON.stringify(value);
  const { text, error } =
    typed && typed.json === json
      ? typed
      : { text: toYaml(value).trimEnd(), error: undefined };

  const report = useRef(onError);
  report.current = onError;
  useEffect(() => {
    report.current?.(error);
    return () => report.current?.(undefined);
  }, [error]);

  function handleChange(next: string): void {
    const parsed = parseYaml(next);
    const refusal = parsed.error ?? check?.(parsed.value);
    if (refusal) {
      setTyped({ text: next, json, error: refusal });
    } else {
      setTyped({ text: next, json: JSON.stringify(parsed.value) });
      onChange(parsed.value);
    }
  }

  return (
    <CodeEditor
      {...editor}
      extensions={extensions}
      value={text}
      onChange={handleChange}
    >
      {error && (
        <Text variant="body-small" color="danger">
          {error}
        </Text>
      )}
    </CodeEditor>
  );
}
