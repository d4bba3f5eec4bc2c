import { scopeOf, withDetected } from '../dryRun/trials';
import { segmentsOf } from '../steps/endpointPaths';
import { canMove, moveStep } from '../steps/steps';
import { checkDraft } from './checkDraft';
import { NAME, withTitle } from '../../drafts/envelope';
import { newDraft, withMode, withReading } from './edits';
import { setAt, textAt, valueAt } from '../../drafts/paths';

const fetch = { fetch: { path: '/a' } };
const draft = { spec: { steps: [fetch, { filter: 'x' }, { map: 'y' }] } };

function trialWith(detected = {}) {
  return {
    draft,
    result: {
      status: 'succeeded' as const,
      steps: [{ name: 'fetch', output: 1, sample: [{ id: 1 }] }],
      objects: [],
      problems: [],
      problemCount: 0,
      requests: 1,
      requestLog: [],
      truncated: false,
      detected,
    },
  };
}

describe('a draft', () => {
  it('keeps unknown keys, and drops a map that an edit emptied', () => {
    const before = { spec: { odd: [1], window: { start: '1d' } } };
    expect(setAt(before, ['spec', 'window', 'start'], undefined)).toEqual({
      spec: { odd: [1] },
    });
    expect(before.spec.window).toEqual({ start: '1d' });
  });

  it('takes its name from the title until it is given one', () => {
    const titled = withTitle(newDraft('git'), 'Café & Crème!');
    expect(textAt(titled, NAME)).toBe('cafe-creme');
    expect(textAt(withTitle(setAt(titled, NAME, 'own'), 'B'), NAME)).toBe(
      'own',
    );
  });

  it('asks for the parameters of an endpoint, until another is picked', () => {
    const first = {
      title: 'A',
      spec: { steps: [fetch], parameters: { org: { default: '' } } },
    };
    const picked = withReading(newDraft('git'), first);
    expect(() => checkDraft(picked)).toThrow('$org');
    const again = withReading(
      picked,
      { title: 'B', spec: { steps: [fetch] } },
      first,
    );
    expect(checkDraft(again).metadata).toEqual({ name: 'b', title: 'B' });
  });

  it('drops what its mode cannot have', () => {
    expect(withMode(newDraft('git'), 'live').spec).toEqual({
      integration: 'git',
      mode: 'live',
    });
  });

  it('moves any step but the one that reads', () => {
    expect([
      canMove(draft, 1, 0),
      canMove(draft, 2, 3),
      canMove(draft, 2, 1),
    ]).toEqual([false, false, true]);
    expect(moveStep(draft, 2, 1).spec).toEqual({
      steps: [fetch, { map: 'y' }, { filter: 'x' }],
    });
  });

  it('splits a path only outside its templates', () => {
    expect(segmentsOf('/a/{{ b / 2 }}/c')).toEqual([
      '',
      'a',
      '{{ b / 2 }}',
      'c',
    ]);
  });
});

describe('a dry run', () => {
  const FETCH = ['spec', 'steps', 0, 'fetch'];
  const edited = setAt(draft, [...FETCH, 'path'], '/b');

  it('writes what it detected into the step that it tried', () => {
    const detected = { records: 'items', pagination: { type: 'link' } };
    expect(valueAt(withDetected(draft, trialWith(detected)), FETCH)).toEqual({
      path: '/a',
      ...detected,
    });
    expect(withDetected(edited, trialWith(detected))).toEqual(edited);
  });

  it('never pins a list to one page', () => {
    expect(
      withDetected(draft, trialWith({ pagination: { type: 'none' } })),
    ).toEqual(draft);
  });

  it('lends its sample to later steps until the step is edited', () => {
    expect(scopeOf(draft, trialWith(), 2).items).toEqual([{ id: 1 }]);
    expect(scopeOf(edited, trialWith(), 2).items).toEqual([]);
  });
});
