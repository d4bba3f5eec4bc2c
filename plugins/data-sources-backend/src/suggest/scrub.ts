import { isCredential } from '../openapi';

const MARK = '[removed]';
const SCHEME = /\b(Bearer|Basic|SSWS|GenieKey)\s+(?=\S*[\d=_.-])\S+/gi;
const PREFIXED =
  /\[redacted]|\b(gh[opsur]_|github_pat_|glpat-|xox[a-z]-|[sr]k[-_](live|test|proj)|AKIA|eyJ)[\w.+/=-]{6,}/g;
const LONG = /[\w+=-]{24,}/g;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const NAME = /(?<![\w-])([\w-]{1,60})["']?(?:[ \t]*[:=][ \t]*| is )/g;

function isRandom(word: string): boolean {
  return !UUID.test(word) && (word.match(/\d[a-z]/gi)?.length ?? 0) >= 3;
}

function withoutTokens(text: string): string {
  return text
    .replace(SCHEME, MARK)
    .replace(PREFIXED, MARK)
    .replace(LONG, word => (isRandom(word) ? MARK : word));
}

/** Whether a value is, by its form, a credential. */
export function looksSecret(value: string): boolean {
  return withoutTokens(value) !== value;
}

/** Cuts a line at the first name of a credential that is given a value. */
function withoutNamed(line: string): string {
  const named = [...line.matchAll(NAME)].find(([, name]) => isCredential(name));
  return named ? line.slice(0, named.index) + MARK : line;
}

/** Free text without hosts, or anything that may be a credential. It errs towards less. */
export function scrub(text: string): string {
  return withoutTokens(text)
    .replace(/https?:\/\/[^\s/'"]*/gi, '')
    .replace(
      /(?<!\S)(-[ub]|--(user|proxy-user|cookie|oauth2-bearer))[ =]?('[^']*'|"[^"]*"|\S+)/g,
      MARK,
    )
    .replace(/\b(token|password|secret|key)\s+(?=\S*\d)\S+/gi, MARK)
    .split('\n')
    .map(withoutNamed)
    .join('\n');
}

export function withoutMarks(scrubbed: string): string {
  return scrubbed.replace(/\[(removed|redacted)\]/g, ' ');
}
