import { Badge, ButtonIcon, Flex } from '@backstage/ui';
import {
  RiArrowDownLine,
  RiArrowUpLine,
  RiDeleteBinLine,
} from '@remixicon/react';
import { ExpressionAt, YamlAt } from '../../drafts/controls';
import { useDraft } from '../../drafts/DraftContext';
import { counted } from '../../components/format';
import { SampleTable } from '../../drafts/SampleTable';
import { outputOf, scopeOf, type Trial } from '../dryRun/trials';
import { Section } from '../../drafts/Section';
import { SourceChoice } from '../../drafts/SourceChoice';
import { RequestForm } from './RequestForm';
import { canMove, STEP_KINDS, STEPS, stepsOf, typeOf } from './steps';

const SHOWN_ITEMS = 3;
const EXPRESSIONS = {
  filter: { label: 'Keep items where', placeholder: 'state = "open"' },
  map: {
    label: 'Replace each item by',
    placeholder: '{ "id": id, "name": name }',
  },
};

function StepFields({
  index,
  trial,
}: {
  index: number;
  trial?: Trial;
}): JSX.Element {
  const { draft } = useDraft();
  const type = typeOf(stepsOf(draft)[index]);
  if (!type) {
    return <YamlAt path={[...STEPS, index]} label="Step" />;
  }
  const path = [...STEPS, index, type];
  const scope = scopeOf(draft, trial, index);
  if (type === 'filter' || type === 'map') {
    return (
      <ExpressionAt
        keepEmpty
        path={path}
        scope={scope}
        {...EXPRESSIONS[type]}
      />
    );
  }
  return type === 'from' ? (
    <SourceChoice path={path} />
  ) : (
    <RequestForm type={type} path={path} scope={scope} />
  );
}

export function StepCard(props: {
  index: number;
  trial?: Trial;
  onMove(to: number): void;
  onRemove(): void;
}): JSX.Element {
  const { index, trial } = props;
  const { draft, isReadOnly } = useDraft();
  const type = typeOf(stepsOf(draft)[index]);
  const kind = type && STEP_KINDS[type];
  const output = outputOf(draft, trial, index);
  const number = index + 1;
  const moves = [
    { to: index - 1, word: 'up', icon: <RiArrowUpLine /> },
    { to: index + 1, word: 'down', icon: <RiArrowDownLine /> },
  ].filter(({ to }) => !isReadOnly && canMove(draft, index, to));

  return (
    <Section
      title={`${number}. ${kind?.title ?? 'Step'}`}
      hint={kind?.hint}
      actions={
        <Flex align="center" gap="1">
          {output && <Badge>{counted(output.output, 'item')}</Badge>}
          {moves.map(({ to, word, icon }) => (
            <ButtonIcon
              key={word}
              variant="tertiary"
              aria-label={`Move step ${number} ${word}`}
              icon={icon}
              onPress={() => props.onMove(to)}
            />
          ))}
          {!isReadOnly && (
            <ButtonIcon
              variant="tertiary"
              aria-label={`Remove step ${number}`}
              icon={<RiDeleteBinLine />}
              onPress={props.onRemove}
            />
          )}
        </Flex>
      }
    >
      <StepFields index={index} trial={trial} />
      <SampleTable
        label={`Sample of step ${number}`}
        items={output?.sample.slice(0, SHOWN_ITEMS) ?? []}
      />
    </Section>
  );
}
