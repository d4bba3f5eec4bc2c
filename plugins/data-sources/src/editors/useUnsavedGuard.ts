import { useEffect, useRef } from 'react';
import { z } from 'zod';

const navigateEventSchema = z.object({
  destination: z.object({ url: z.string(), sameDocument: z.literal(true) }),
});

/**
 * Asks before the page is left while `isDirty`. Gives a function that lifts the
 * guard, for leaving right after a save.
 *
 * Backstage's routers have no blocker, so this listens to the browser's
 * Navigation API, which sees links, the sidebar and Back alike.
 */
export function useUnsavedGuard(isDirty: boolean): () => void {
  const isLifted = useRef(false);

  useEffect(() => {
    if (!isDirty) {
      return undefined;
    }
    isLifted.current = false;
    const listeners = new AbortController();
    const { signal } = listeners;

    function onNavigate(event: Event): void {
      const to = navigateEventSchema.safeParse(event).data?.destination.url;
      if (
        to &&
        event.cancelable &&
        !isLifted.current &&
        new URL(to).pathname !== window.location.pathname
      ) {
        // eslint-disable-next-line no-alert -- the event needs its answer at once
        isLifted.current = window.confirm(
          'Leave, and lose your unsaved edits?',
        );
        if (!isLifted.current) {
          event.preventDefault();
        }
      }
    }

    window.addEventListener('beforeunload', event => event.preventDefault(), {
      signal,
    });
    if ('navigation' in window && window.navigation instanceof EventTarget) {
      window.navigation.addEventListener('navigate', onNavigate, { signal });
    }
    return () => listeners.abort();
  }, [isDirty]);

  return () => {
    isLifted.current = true;
  };
}
