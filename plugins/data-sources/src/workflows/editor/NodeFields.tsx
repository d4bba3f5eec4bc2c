import {
  Button,
  Checkbox,
  Flex,
  Grid,
  Menu,
  MenuItem,
  MenuTrigger,
} from '@backstage/ui';
import { RiArrowDownSLine } from '@remixicon/react';
import { ChoiceAt, ExpressionAt, TextAt, YamlAt } from '../../drafts/controls';
import { useDraft } from '../../drafts/DraftContext';
import { type Path, valueAt } from '../../drafts/paths';
import type { Scope } from '../../editors/completeFields';
import { NODES, nodesOf } from './nodes';
import { fieldsIn, STARTER_KINDS, starterOf } from './starters';
import type { Preview } from './usePreview';

const EXPRESSIONS = {
  filter: { label: 'Keep items where', placeholder: 'state = "open"' },
  map: { label: 'Replace each item by', placeholder: '{ "name": name }' },
  split: { label: 'The list to split', placeholder: 'members' },
};

const JOINS = [
  { id: 'left', label: 'All left items' },
  { id: 'inner', label: 'Only those that match' },
  { id: 'full', label: 'All items of both sides' },
];

function FlagAt({ path, label }: { path: Path; label: string }): JSX.Element {
  const { draft, set, isReadOnly } = useDraft();
  return (
    <Checkbox
      isSelected={valueAt(draft, path) === true}
      isDisabled={isReadOnly}
      onChange={on => set(path, on || undefined)}
    >
      {label}
    </Checkbox>
  );
}

/** What is particular to a node's type. */
export function NodeFields({
  index,
  preview,
}: {
  index: number;
  preview: Preview;
}): JSX.Element | null {
  const { draft, set, isReadOnly } = useDraft();
  const { type, reads } = nodesOf(draft)[index];
  const at = (...keys: string[]): Path => [
    ...NODES,
    index,
    type ?? '',
    ...keys,
  ];
  const [scope, right] = [0, 1].map((side): Scope => ({
    items: preview.outputOf(reads[side]?.name)?.sample ?? [],
    variables: { parent: undefined },
  }));
  switch (type) {
    case 'source':
    case 'union':
      return null;
    case 'filter':
    case 'map':
    case 'split':
      return (
        <ExpressionAt
          keepEmpty
          path={at()}
          scope={scope}
          {...EXPRESSIONS[type]}
        />
      );
    case 'group':
      return (
        <Grid.Root columns="2">
          <ExpressionAt
            keepEmpty
            path={at('key')}
            scope={scope}
            label="Key"
            placeholder="team"
          />
          <TextAt keepEmpty path={at('as')} label="List the items as" />
        </Grid.Root>
      );
    case 'merge':
      return (
        <>
          <Grid.Root columns="2">
            <ExpressionAt
              keepEmpty
              path={at('leftKey')}
              scope={scope}
              label="Left key"
              placeholder="name"
            />
            <ExpressionAt
              keepEmpty
              path={at('rightKey')}
              scope={right}
              label="Right key"
              placeholder="service"
            />
            <TextAt keepEmpty path={at('as')} label="Add the match as" />
            <ChoiceAt
              path={at('join')}
              label="Keep"
              options={JOINS}
              defaultId="left"
            />
          </Grid.Root>
          <FlagAt path={at('many')} label="Add a list of all matches" />
        </>
      );
    case 'patch':
      return (
        <>
          <ExpressionAt
            keepEmpty
            isTemplate
            path={at('entityRef')}
            scope={scope}
            label="Entity to patch"
          />
          <YamlAt path={at('set')} label="What to add" />
          <FlagAt path={at('overwrite')} label="Replace what its owner wrote" />
        </>
      );
    case 'entities':
      return (
        <>
          <YamlAt
            keepEmpty
            path={at()}
            label="Entity template"
            description="Expressions go between {{ and }}, in quotes."
          />
          <Flex>
            <MenuTrigger>
              <Button
                variant="secondary"
                iconEnd={<RiArrowDownSLine />}
                isDisabled={isReadOnly}
              >
                Replace with a starter
              </Button>
              <Menu>
                {STARTER_KINDS.map(kind => (
                  <MenuItem
                    key={kind}
                    onAction={() =>
                      set(at(), starterOf(kind, fieldsIn(scope.items)))
                    }
                  >
                    {kind}
                  </MenuItem>
                ))}
              </Menu>
            </MenuTrigger>
          </Flex>
        </>
      );
    default:
      return <YamlAt keepEmpty path={[...NODES, index]} label="Node" />;
  }
}
