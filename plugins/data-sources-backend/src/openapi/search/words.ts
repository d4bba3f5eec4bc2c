import pluralize from 'pluralize';

const FILLERS = new Set(
  `a about all an and any api are as at be by each every everything fetch find for from get give has have i in into is it its list
  me my need of on or our please rest retrieve return show that the their them there these this to us want was we were what which who with you your`.split(
    /\s+/,
  ),
);

/** Short forms and spellings, as they come out of `stem`. */
const SAME_AS = new Map(
  Object.entries({
    repository: 'repo',
    organization: 'org',
    organisation: 'org',
    application: 'app',
    configuration: 'config',
    environment: 'env',
    db: 'database',
    statistic: 'stat',
    information: 'info',
    licence: 'license',
    person: 'user',
  }),
);

const stems = new Map<string, string>();

function stem(word: string): string {
  let known = stems.get(word);
  if (known === undefined) {
    const singular = word.length > 3 ? pluralize.singular(word) : word;
    known = SAME_AS.get(singular) ?? singular;
    if (stems.size > 50_000) {
      stems.clear();
    }
    stems.set(word, known);
  }
  return known;
}

/** Splits prose and names in any case style into lower-case words. */
export function splitWords(text: string): string[] {
  return (
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]{1,40}/gu) ?? []
  );
}

/** The words that carry meaning, each in the one form that search compares. */
export function termsOf(text: string): string[] {
  return splitWords(text)
    .filter(word => !FILLERS.has(word))
    .map(stem)
    .filter(term => !FILLERS.has(term) && !/^(v?\d+|.)$/.test(term));
}
