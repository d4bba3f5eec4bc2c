import { act, renderHook } from '@testing-library/react';
import { useRelativeTime } from './useRelativeTime';

describe('useRelativeTime', () => {
  afterEach(() => jest.useRealTimers());

  it('moves on with the clock', () => {
    jest.useFakeTimers();
    const time = new Date().toISOString();
    const { result } = renderHook(() => useRelativeTime(time));
    expect(result.current).toBe('just now');

    act(() => jest.advanceTimersByTime(125_000));

    expect(result.current).toBe('2 minutes ago');
  });
});
