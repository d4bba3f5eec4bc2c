import { z } from 'zod';
import { useStored } from '../../api/useStored';
import type { Dataset } from '../Dataset';

export function useFavourites(
  kind: Dataset['kind'],
): [string[], (name: string) => void] {
  const [names = [], setNames] = useStored(
    `${kind}.favourites`,
    z.array(z.string()),
  );
  return [
    names,
    name =>
      setNames(
        names.includes(name)
          ? names.filter(other => other !== name)
          : [...names, name],
      ),
  ];
}
