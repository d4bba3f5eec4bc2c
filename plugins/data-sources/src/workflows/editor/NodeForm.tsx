import { ButtonIcon, Grid, TextField } from '@backstage/ui';
import { RiDeleteBinLine } from '@remixicon/react';
import { technicalName } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { useDraft } from '../../drafts/DraftContext';
import { Section } from '../../drafts/Section';
import { removeNode, renameNode } from './edits';
import { InputFields } from './InputFields';
import { NodeFields } from './NodeFields';
import { NODE_KINDS } from './nodeKinds';
import { nodesOf } from './nodes';
import type { Preview } from './usePreview';

export function NodeForm({
  index,
  preview,
}: {
  index: number;
  preview: Preview;
}): JSX.Element {
  const { draft, update, isReadOnly } = useDraft();
  const nodes = nodesOf(draft);
  const { name, type } = nodes[index];
  const kind = type && NODE_KINDS[type];
  // Other nodes refer to the name, so only a usable one reaches the draft.
  const [refused, setRefused] = useState<string>();

  function rename(next: string): void {
    const isUsable =
      technicalName.safeParse(next).success &&
      nodes.every((other, at) => at === index || other.name !== next);
    setRefused(isUsable ? undefined : next);
    if (isUsable) {
      update(old => renameNode(old, index, next));
    }
  }

  return (
    <Section
      title={kind?.title ?? 'Node'}
      hint={kind?.hint}
      actions={
        !isReadOnly && (
          <ButtonIcon
            variant="tertiary"
            aria-label={`Remove ${name}`}
            icon={<RiDeleteBinLine />}
            onPress={() => update(old => removeNode(old, index))}
          />
        )
      }
    >
      <Grid.Root columns={type === 'merge' ? '3' : '2'}>
        <TextField
          label="Node name"
          secondaryLabel={
            refused === undefined ? undefined : 'one word, not in use'
          }
          value={refused ?? name}
          isInvalid={refused !== undefined}
          isReadOnly={isReadOnly}
          onChange={rename}
          onBlur={() => setRefused(undefined)}
        />
        <InputFields index={index} />
      </Grid.Root>
      <NodeFields index={index} preview={preview} />
    </Section>
  );
}
