import { z } from 'zod';

export const headerName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/, 'is not a valid header name');

export const httpUrl = z
  .url({
    protocol: /^https?$/,
    error: 'must be an http or https URL',
    abort: true,
  })
  .refine(
    url => !new URL(url).username && !new URL(url).password,
    'must not hold a user name or password: use auth',
  );
