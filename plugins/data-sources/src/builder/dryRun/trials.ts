import type { JsonObject, JsonValue } from '@backstage/types';
import type { DryRunResult } from '@tributary/plugin-data-sources-common';
import type { Scope } from '../../editors/completeFields';
import { blankParameterOf } from '../draft/checkDraft';
import {
  type Draft,
  isSame,
  objectAt,
  setAt,
  textAt,
  valueAt,
} from '../../drafts/paths';
import { requestOf, STEPS, stepsOf, typeOf } from '../steps/steps';

/** A dry run, and the draft that it tried. */
export interface Trial {
  draft: Draft;
  result: DryRunResult;
}

function upTo(draft: Draft, index: number): JsonObject {
  const { integration, parameters, window } = objectAt(draft, ['spec']);
  const steps = stepsOf(draft).slice(0, index + 1);
  return { integration, parameters, window, steps };
}

/** What a step gave, unless it or one before it has been edited since. */
export function outputOf(
  draft: Draft,
  trial: Trial | undefined,
  index: number,
): DryRunResult['steps'][number] | undefined {
  return trial && isSame(upTo(draft, index), upTo(trial.draft, index))
    ? trial.result.steps[index]
    : undefined;
}

function inputOf(
  draft: Draft,
  trial: Trial | undefined,
  index: number,
): JsonValue[] {
  const sample = outputOf(draft, trial, index - 1)?.sample ?? [];
  // These steps keep the fields that reach them.
  const keepsFields = ['filter', 'enrich'].includes(
    typeOf(stepsOf(draft)[index - 1]) ?? '',
  );
  return !sample.length && keepsFields
    ? inputOf(draft, trial, index - 1)
    : sample;
}

/** What the expressions of a step can see. */
export function scopeOf(
  draft: Draft,
  trial: Trial | undefined,
  index: number,
): Scope {
  const variables: JsonObject = {
    parent: undefined,
    start: undefined,
    end: undefined,
    since: undefined,
  };
  const parameters = objectAt(draft, ['spec', 'parameters']);
  for (const [name, parameter] of Object.entries(parameters)) {
    const value =
      valueAt(parameter, ['default']) ?? valueAt(parameter, ['values', 0]);
    variables[name] = value === '' ? undefined : value;
  }
  return {
    items: index === 0 ? [{}] : inputOf(draft, trial, index),
    variables,
  };
}

function pagingType(value: JsonValue | undefined): string {
  return textAt(value, ['type']) || textAt(value, []);
}

/** Writes what a dry run worked out into the first step, where that left it open. */
export function withDetected(draft: Draft, trial: Trial): Draft {
  const path = [...STEPS, 0, 'fetch'];
  if (!outputOf(draft, trial, 0) || !valueAt(draft, path)) {
    return draft;
  }
  return Object.entries(trial.result.detected).reduce((next, [key, value]) => {
    const own = valueAt(next, [...path, key]);
    const isPaging = key === 'pagination';
    const isOpen = own === undefined || (isPaging && own === 'auto');
    // A list that fits one page today may not tomorrow.
    const isGuess = isPaging && pagingType(value) === 'none';
    return isOpen && !isGuess ? setAt(next, [...path, key], value) : next;
  }, draft);
}

/** A POST might change something, so it waits for a press of Dry run. */
export function canTryUnasked(draft: Draft): boolean {
  return (
    !blankParameterOf(draft) &&
    stepsOf(draft).every(
      step => (textAt(requestOf(step), ['method']) || 'GET') === 'GET',
    )
  );
}
