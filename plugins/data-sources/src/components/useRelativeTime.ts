import { useEffect, useReducer } from 'react';
import { formatRelativeTime } from './format';

const TICK_MS = 5000;

/** Gives a time as in "2 minutes ago", and keeps that true while it shows. */
export function useRelativeTime(time: string | undefined): string {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return formatRelativeTime(time);
}
