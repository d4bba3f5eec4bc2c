/** Fields that read and write one path of the draft. A cleared one removes its key. */

import { NumberField, Select, TextField } from '@backstage/ui';
import { useState } from 'react';
import type { Scope } from '../editors/completeFields';
import { ExpressionField } from '../editors/ExpressionField';
import { YamlEditor } from '../editors/YamlEditor';
import { useDraft } from './DraftContext';
import { listAt, type Path, textAt, valueAt } from './paths';

interface Props {
  path: Path;
  label: string;
  description?: string;
  placeholder?: string;
}

interface TextProps extends Props {
  /** Whether the key stays when its text is cleared. */
  keepEmpty?: boolean;
}

function useText(
  path: Path,
  keepEmpty?: boolean,
): { value: string; isReadOnly: boolean; onChange(text: string): void } {
  const { draft, set, isReadOnly } = useDraft();
  return {
    value: textAt(draft, path),
    isReadOnly,
    onChange: text => set(path, text || keepEmpty ? text : undefined),
  };
}

export function TextAt({ path, keepEmpty, ...field }: TextProps): JSX.Element {
  return <TextField {...field} {...useText(path, keepEmpty)} />;
}

export function ExpressionAt(
  props: TextProps & { scope: Scope; isTemplate?: boolean },
): JSX.Element {
  const { path, keepEmpty, ...field } = props;
  return <ExpressionField {...field} {...useText(path, keepEmpty)} />;
}

export function NumberAt({ path, ...field }: Props): JSX.Element {
  const { draft, set, isReadOnly } = useDraft();
  return (
    <NumberField
      {...field}
      value={parseFloat(textAt(draft, path))}
      isReadOnly={isReadOnly}
      onChange={value => set(path, Number.isNaN(value) ? undefined : value)}
    />
  );
}

/** A list of words, with commas between them. */
export function ListAt({ path, keepEmpty, ...field }: TextProps): JSX.Element {
  const { draft, set, isReadOnly } = useDraft();
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...field}
      value={typed ?? listAt(draft, path).join(', ')}
      isReadOnly={isReadOnly}
      onBlur={() => setTyped(undefined)}
      onChange={text => {
        const words = text.split(',').flatMap(word => word.trim() || []);
        setTyped(text);
        set(path, words.length || keepEmpty ? words : undefined);
      }}
    />
  );
}

export function ChoiceAt(
  props: Props & {
    options: Array<{ id: string; label: string; disabled?: boolean }>;
    /** The option that stands for no value. */
    defaultId?: string;
  },
): JSX.Element {
  const { path, options, defaultId, ...field } = props;
  const { draft, set, isReadOnly } = useDraft();
  const value = textAt(draft, path) || defaultId;
  const isListed = !value || options.some(({ id }) => id === value);
  return (
    <Select
      {...field}
      options={isListed ? options : [...options, { id: value, label: value }]}
      search={options.length > 10 || undefined}
      value={value ?? null}
      isDisabled={isReadOnly}
      onChange={id => set(path, id === defaultId ? undefined : String(id))}
    />
  );
}

export function YamlAt({ path, keepEmpty, ...field }: TextProps): JSX.Element {
  const { draft, set, isReadOnly, setTextError } = useDraft();
  return (
    <YamlEditor
      {...field}
      value={valueAt(draft, path)}
      isReadOnly={isReadOnly}
      check={value =>
        keepEmpty && value === undefined ? 'This cannot be empty' : undefined
      }
      onChange={value => set(path, value)}
      onError={error => setTextError(path.join('.'), error)}
    />
  );
}
