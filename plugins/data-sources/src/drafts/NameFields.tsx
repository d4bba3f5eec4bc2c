import { TextField } from '@backstage/ui';
import { useDraft } from './DraftContext';
import { NAME, TITLE, withTitle } from './envelope';
import { textAt } from './paths';

export function NameFields(): JSX.Element {
  const { draft, set, update, isNew, isReadOnly } = useDraft();
  return (
    <>
      <TextField
        label="Title"
        value={textAt(draft, TITLE)}
        isReadOnly={isReadOnly}
        onChange={title =>
          isNew
            ? update(old => withTitle(old, title))
            : set(TITLE, title || undefined)
        }
      />
      <TextField
        label="Technical name"
        secondaryLabel="fixed once saved"
        value={textAt(draft, NAME)}
        isDisabled={!isNew}
        onChange={name => set(NAME, name)}
      />
    </>
  );
}
