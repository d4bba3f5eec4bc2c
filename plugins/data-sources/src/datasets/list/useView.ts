import { useSearchParams } from 'react-router-dom';

/** The list's view, which lives in the URL, and a way to set some of its keys. */
export function useView(): [
  URLSearchParams,
  (change: Record<string, string[] | string | boolean>) => void,
] {
  const [view, setView] = useSearchParams();
  return [
    view,
    change => {
      const next = new URLSearchParams(view);
      for (const [key, values] of Object.entries(change)) {
        next.delete(key);
        [values]
          .flat()
          .filter(Boolean)
          .forEach(value => next.append(key, String(value)));
      }
      setView(next, { replace: true });
    },
  ];
}
