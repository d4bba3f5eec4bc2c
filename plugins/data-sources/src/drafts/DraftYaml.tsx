import { isJsonObject } from '@tributary/plugin-data-sources-common';
import { YamlEditor } from '../editors/YamlEditor';
import { useDraft } from './DraftContext';
import { Section } from './Section';

export function DraftYaml(): JSX.Element {
  const { draft, set, isReadOnly, setTextError } = useDraft();
  return (
    <Section
      title="YAML"
      hint="the same as in a definitions file, but comments are not kept"
    >
      <YamlEditor
        label="Definition"
        value={draft}
        isReadOnly={isReadOnly}
        check={value =>
          isJsonObject(value)
            ? undefined
            : 'Write a map of apiVersion, kind, metadata and spec'
        }
        onChange={value => set([], value)}
        onError={error => setTextError('YAML', error)}
      />
    </Section>
  );
}
