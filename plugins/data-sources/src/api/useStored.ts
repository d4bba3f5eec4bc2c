import { storageApiRef, useApi } from '@backstage/core-plugin-api';
import type { JsonValue } from '@backstage/types';
import { useMemo } from 'react';
import useObservable from 'react-use/esm/useObservable';
import type { z } from 'zod';

/** A preference of the user's, in Backstage's storage. */
export function useStored<T extends JsonValue>(
  key: string,
  schema: z.ZodType<T>,
): [T | undefined, (value: T) => void] {
  const storage = useApi(storageApiRef);
  const bucket = useMemo(() => storage.forBucket('data-sources'), [storage]);
  const changes = useMemo(() => bucket.observe$(key), [bucket, key]);
  const change = useObservable(changes);
  const { value } = change?.key === key ? change : bucket.snapshot(key);
  return [schema.safeParse(value).data, next => bucket.set(key, next)];
}
