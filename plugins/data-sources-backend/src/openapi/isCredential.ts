import { wordOf } from '../connectors';
import { PAGING_WORDS } from './reading/implyPaging';

const CREDENTIALS =
  /token|secret|passw|passphrase|credential|signature|authoriz|authentic|cookie|session(id)?$|(api|access|private|subscription|app|application|auth|license|master|functions)key|^x?(key|auth|sig|pwd|pass|jwt|bearer|code|appid|hmac)$|auth$/;

/** Whether a parameter or a header is, by its name, for signing in. */
export function isCredential(name: string): boolean {
  const word = wordOf(name);
  return CREDENTIALS.test(word) && !PAGING_WORDS.cursor.test(word);
}
