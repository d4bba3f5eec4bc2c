import {
  identifyingPathsOf,
  idOf,
  originalPathOf,
  storedPathOf,
  withSetting,
} from './fieldSettings';

describe('field settings', () => {
  const settings = [
    { path: 'owner', name: 'team' },
    { path: 'owner.created', name: 'since' },
  ];

  it.each([
    ['owner', 'team'],
    ['owner.login', 'team.login'],
    ['owner.created', 'since'],
    ['ownership', 'ownership'],
  ])('stores %s as %s, and finds the way back', (original, stored) => {
    expect(storedPathOf(original, settings)).toBe(stored);
    expect(originalPathOf(stored, settings)).toBe(original);
  });

  it('drops a setting that says nothing', () => {
    expect(withSetting(settings, { path: 'owner', name: undefined })).toEqual([
      settings[1],
    ]);
  });

  it('makes an id of the ticked fields, and reads the ticks from it', () => {
    const paths = ['org.name', 'Serial no'];
    expect(idOf(paths)).toBe("org.name & '/' & `Serial no`");
    expect(identifyingPathsOf(idOf(paths), paths)).toEqual(paths);
    expect(identifyingPathsOf('$lowercase(org.name)', paths)).toEqual([]);
  });
});
