import { AdaptiveLevel } from './AdaptiveLevel';

/** Plays rounds of requests against an API whose behaviour depends on the load. */
function levelsAgainst(
  api: (load: number) => { ms: number; overloaded?: boolean },
) {
  const level = new AdaptiveLevel(32);
  const kind = {};
  let start = 0;
  return Array.from({ length: 200 }, () => {
    const load = level.value;
    const { ms, overloaded = false } = api(load);
    for (let request = 0; request < load; request++) {
      level.add({ kind, overloaded, start, end: start + ms });
    }
    start += ms;
    return level.value;
  });
}

const mean = (levels: number[]) =>
  levels.reduce((sum, level) => sum + level) / levels.length;

describe('AdaptiveLevel', () => {
  it('rises to the ceiling while the API stays fast', () => {
    expect(levelsAgainst(() => ({ ms: 50 })).slice(0, 3)).toEqual([16, 32, 32]);
  });

  it('settles below what the API refuses', () => {
    const levels = levelsAgainst(load => ({
      ms: 50,
      overloaded: load > 10,
    })).slice(5);
    expect(Math.max(...levels)).toBe(11);
    expect(mean(levels)).toBeGreaterThan(6);
  });

  it('falls when the API slows down under load', () => {
    const levels = levelsAgainst(load => ({ ms: load > 12 ? 400 : 50 })).slice(
      10,
    );
    expect(mean(levels)).toBeLessThan(14);
  });

  it('recovers when the API is slow at any load', () => {
    let round = 0;
    expect(levelsAgainst(() => ({ ms: round++ < 3 ? 50 : 400 })).at(-1)).toBe(
      32,
    );
  });
});
