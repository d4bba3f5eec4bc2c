import { Button, Flex, Text } from '@backstage/ui';
import { RiAddLine } from '@remixicon/react';
import { STEP_TYPES } from '@tributary/plugin-data-sources-common';
import { useEffect, useRef, useState } from 'react';
import { useDraft } from '../../drafts/DraftContext';
import type { Draft } from '../../drafts/paths';
import type { Trial } from '../dryRun/trials';
import { StepCard } from './StepCard';
import {
  addStep,
  isStart,
  moveStep,
  removeStep,
  STEP_KINDS,
  stepsOf,
  typeOf,
} from './steps';

export function StepList({ trial }: { trial?: Trial }): JSX.Element {
  const { draft, update, isReadOnly } = useDraft();
  const list = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState<{ index: number }>();
  const steps = stepsOf(draft);
  const hasStart = isStart(typeOf(steps[0]));

  // The focus follows a step, so that the keyboard does not lose its place.
  useEffect(() => {
    if (focus) {
      list.current?.querySelectorAll('section')[focus.index]?.focus();
    }
  }, [focus]);

  function edit(change: (old: Draft) => Draft, index: number): void {
    update(change);
    setFocus({ index });
  }

  return (
    <Flex direction="column" ref={list}>
      {steps.map((_, index) => (
        <StepCard
          key={index}
          index={index}
          trial={trial}
          onMove={to => edit(old => moveStep(old, index, to), to)}
          onRemove={() =>
            edit(old => removeStep(old, index), Math.max(index - 1, 0))
          }
        />
      ))}
      {!isReadOnly && (
        <Flex
          align="center"
          gap="2"
          px="4"
          role="group"
          aria-label="Add a step"
        >
          <Text color="secondary">
            {hasStart ? 'Add a step' : 'Or start with'}
          </Text>
          {STEP_TYPES.filter(type => isStart(type) !== hasStart).map(type => (
            <Button
              key={type}
              variant="secondary"
              iconStart={<RiAddLine />}
              onPress={() =>
                edit(old => addStep(old, type), hasStart ? steps.length : 0)
              }
            >
              {type === 'from' ? 'From another source' : STEP_KINDS[type].title}
            </Button>
          ))}
        </Flex>
      )}
    </Flex>
  );
}
