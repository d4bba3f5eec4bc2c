import type { JsonObject, JsonValue } from '@backstage/types';
import { STEP_TYPES } from '@tributary/plugin-data-sources-common';
import { type Draft, listAt, setAt, textAt, valueAt } from '../../drafts/paths';

export type StepType = (typeof STEP_TYPES)[number];

export const STEPS = ['spec', 'steps'];

export const STEP_KINDS: Record<
  StepType,
  { title: string; hint: string; blank: JsonValue }
> = {
  fetch: {
    title: 'Fetch',
    hint: 'read records from the integration',
    blank: {},
  },
  from: { title: 'From', hint: "read another source's objects", blank: '' },
  filter: { title: 'Filter', hint: 'keep some of the items', blank: '' },
  map: { title: 'Map', hint: 'reshape each item', blank: '' },
  enrich: {
    title: 'Enrich',
    hint: 'add the answer of a call to each item',
    blank: {},
  },
  flatten: {
    title: 'Flatten',
    hint: 'replace each item by the records of a call',
    blank: {},
  },
};

export function stepsOf(draft: Draft): JsonValue[] {
  return listAt(draft, STEPS);
}

export function typeOf(step: JsonValue | undefined): StepType | undefined {
  return STEP_TYPES.find(type => valueAt(step, [type]) !== undefined);
}

export function requestOf(step: JsonValue | undefined): JsonValue | undefined {
  return valueAt(step, [typeOf(step) ?? '']);
}

/** Whether it can only be the first step. */
export function isStart(type: StepType | undefined): boolean {
  return type === 'fetch' || type === 'from';
}

export function integrationOf(draft: Draft, step: JsonValue): string {
  return (
    textAt(requestOf(step), ['integration']) ||
    textAt(draft, ['spec', 'integration'])
  );
}

export function addStep(draft: Draft, type: StepType): Draft {
  const step: JsonObject = { [type]: STEP_KINDS[type].blank };
  const steps = stepsOf(draft);
  return setAt(
    draft,
    STEPS,
    isStart(type) ? [step, ...steps] : [...steps, step],
  );
}

export function removeStep(draft: Draft, index: number): Draft {
  const steps = stepsOf(draft).filter((_, i) => i !== index);
  return setAt(draft, STEPS, steps.length ? steps : undefined);
}

export function canMove(draft: Draft, from: number, to: number): boolean {
  const steps = stepsOf(draft);
  const earlier = steps[Math.min(from, to)];
  const later = steps[Math.max(from, to)];
  return (
    to >= 0 &&
    to < steps.length &&
    (!isStart(typeOf(earlier)) || isStart(typeOf(later)))
  );
}

export function moveStep(draft: Draft, from: number, to: number): Draft {
  const steps = [...stepsOf(draft)];
  steps.splice(to, 0, ...steps.splice(from, 1));
  return setAt(draft, STEPS, steps);
}
