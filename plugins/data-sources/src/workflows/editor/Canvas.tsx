import { Button, Flex, Text } from '@backstage/ui';
import { RiQuestionLine } from '@remixicon/react';
import { NODE_TYPES } from '@tributary/plugin-data-sources-common';
import { formatCount } from '../../components/format';
import { useDraft } from '../../drafts/DraftContext';
import { textAt } from '../../drafts/paths';
import { Graph } from '../../graph/Graph';
import { addNode } from './edits';
import { NODE_KINDS } from './nodeKinds';
import { isSink, nodesOf, type NodeType } from './nodes';
import { fieldsIn, starterOf } from './starters';
import { type Preview, readyNodesOf } from './usePreview';

export function Canvas(props: {
  selected: number;
  preview: Preview;
  /** While the selected node holds text that would be lost. */
  isLocked: boolean;
  onSelect(index: number): void;
}): JSX.Element {
  const { selected, preview, isLocked, onSelect } = props;
  const { draft, update, isReadOnly } = useDraft();
  const nodes = nodesOf(draft);
  const ready = new Set(readyNodesOf(draft).map(({ name }) => name));

  function add(type: NodeType): void {
    const from = nodes.at(selected);
    const items =
      preview.outputOf(from && isSink(from) ? from.reads[0].name : from?.name)
        ?.sample ?? [];
    const body =
      type === 'entities'
        ? starterOf('Component', fieldsIn(items))
        : NODE_KINDS[type].blank;
    const [next, index] = addNode(draft, selected, type, body);
    update(() => next);
    onSelect(index);
  }

  const vertices = nodes.map(({ node, name, type }, index) => ({
    id: String(index),
    title: name,
    subtitle:
      textAt(node, ['source']) ||
      textAt(node, ['entities', 'kind']) ||
      (type ? NODE_KINDS[type].title : 'Unknown'),
    icon: type ? NODE_KINDS[type].icon : <RiQuestionLine />,
    isSelected: index === selected,
    isOpen: !ready.has(name),
    onPress: () => isLocked || onSelect(index),
  }));
  const links = nodes.flatMap(({ reads }, index) =>
    reads.flatMap(({ name }) => {
      const from = nodes.findIndex(other => other.name === name);
      const count = preview.error ? undefined : preview.outputOf(name)?.output;
      return from < 0
        ? []
        : {
            source: String(from),
            target: String(index),
            label: count === undefined ? undefined : formatCount(count),
          };
    }),
  );
  return (
    <Flex direction="column" gap="2">
      {!isReadOnly && (
        <Flex
          role="group"
          aria-label="Add a node"
          align="center"
          gap="1"
          style={{ flexWrap: 'wrap' }}
        >
          <Text color="secondary" style={{ marginRight: 'var(--bui-space-2)' }}>
            Add
          </Text>
          {NODE_TYPES.map(type => (
            <Button
              key={type}
              variant="secondary"
              iconStart={NODE_KINDS[type].icon}
              isDisabled={isLocked}
              onPress={() => add(type)}
            >
              {NODE_KINDS[type].title}
            </Button>
          ))}
        </Flex>
      )}
      <Graph
        label="Nodes"
        height={nodes.length > 8 ? 320 : 190}
        vertices={vertices}
        links={links}
      />
    </Flex>
  );
}
