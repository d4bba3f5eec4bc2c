import { escapedSpellingsOf, spellingsOf } from './spellingsOf';

const MARK = '[redacted]';
/** What ordinary data may hold by chance: a word, a number or a few characters. */
const ORDINARY = /^(?:[A-Z]?[a-z]{1,15}|\d{1,15}|.{1,5})$/;

export interface Rule {
  text: string;
  replace(within: string): string;
}

function anywhere(text: string): Rule {
  return { text, replace: within => within.replaceAll(text, MARK) };
}

function asWord(secret: string, after = ''): Rule {
  const text = after + secret;
  const escaped = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const pattern = new RegExp(`(?<![a-z\\d])${escaped}(?![a-z\\d])`, 'g');
  return {
    text,
    replace: within => within.replace(pattern, () => after + MARK),
  };
}

/** For data. A secret that data may hold by chance is found only behind `after`. */
export function dataRulesOf(secret: string, after: string): Rule[] {
  if (!ORDINARY.test(secret)) {
    return [...new Set(spellingsOf(secret))].map(anywhere);
  }
  const texts = after ? [...new Set(escapedSpellingsOf(secret))] : [];
  return texts.map(text => asWord(text, after));
}

/** What is taken out of errors on top of that. */
export function errorRulesOf(secret: string): Rule[] {
  return ORDINARY.test(secret)
    ? [...new Set(spellingsOf(secret))].map(text => asWord(text))
    : [];
}
