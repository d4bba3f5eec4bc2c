import { makeValidator } from '@backstage/catalog-model';
import { hash } from 'node:crypto';

const MAX_LENGTH = 63;
const HASH_LENGTH = 8;
const validators = makeValidator();

function toValid(text: string, forbidden: RegExp): string {
  const lower = text.normalize('NFC').toLowerCase();
  const slug = lower
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(forbidden, '-')
    .replace(/^[-_.]+|[-_.]+$/g, '');
  const losesLetters = /(?![a-z0-9])[\p{L}\p{N}\p{M}]/u.test(lower);
  if (slug && slug.length <= MAX_LENGTH && !losesLetters) {
    return slug;
  }
  const start = slug
    .slice(0, MAX_LENGTH - HASH_LENGTH - 1)
    .replace(/[-_.]+$/, '');
  const suffix = hash('sha256', text.normalize('NFC')).slice(0, HASH_LENGTH);
  return start ? `${start}-${suffix}` : suffix;
}

/**
 * Makes text a valid entity name, always in the same way. A hash keeps names
 * apart that differ only in letters which cannot be kept.
 */
export function toEntityName(text: string): string {
  return validators.isValidEntityName(text)
    ? text
    : toValid(text, /[^a-z0-9_.]+/g);
}

/** As {@link toEntityName}, for a namespace. */
export function toNamespace(text: string): string {
  return validators.isValidNamespace(text)
    ? text
    : toValid(text, /[^a-z0-9]+/g);
}

/** As {@link toEntityName}, for a tag. */
export function toTag(text: string): string {
  return validators.isValidTag(text) ? text : toValid(text, /[^a-z0-9:+#]+/g);
}
