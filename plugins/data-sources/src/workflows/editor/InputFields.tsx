import { Select } from '@backstage/ui';
import { useDraft } from '../../drafts/DraftContext';
import { SourceChoice } from '../../drafts/SourceChoice';
import { isSink, NODES, nodesOf } from './nodes';

/** The choices of the nodes that a node reads. */
export function InputFields({ index }: { index: number }): JSX.Element {
  const { draft, set, isReadOnly } = useDraft();
  const nodes = nodesOf(draft);
  const { type, reads } = nodes[index];
  const options = nodes
    .slice(0, index)
    .filter(node => !isSink(node))
    .map(({ name }) => ({ id: name, label: name }));
  const shared = {
    options,
    isDisabled: isReadOnly,
    placeholder: 'Pick a node',
  };
  if (type === 'source') {
    return <SourceChoice storedOnly path={[...NODES, index, type]} />;
  }
  if (type === 'union') {
    return (
      <Select
        {...shared}
        label="Inputs"
        selectionMode="multiple"
        value={reads.map(({ name }) => name)}
        onChange={names => set([...NODES, index, type], names.map(String))}
      />
    );
  }
  return (
    <>
      {reads.map(({ path, name }, side) => (
        <Select
          {...shared}
          key={side}
          label={type === 'merge' ? ['Left', 'Right'][side] : 'Input'}
          value={name || null}
          onChange={id => set([...NODES, index, ...path], String(id))}
        />
      ))}
    </>
  );
}
