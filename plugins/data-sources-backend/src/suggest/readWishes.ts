import { termsOf } from '../openapi';

const DAYS: Record<string, number> = {
  day: 1,
  week: 7,
  month: 30,
  quarter: 90,
  year: 365,
};
const RECENT =
  /\b(?:(?:from|in|over|during|for|of|within) )?(?:the )?(?:last|past|previous) (?:(\d{1,4}) )?(hour|day|week|month|quarter|year)s?\b/i;
const RANGE =
  /\b(?:(?:and|include|including|with|for|in|by|within|over) )*(?:an? |the )?(?:(?:start|from)(?: date| time)? (?:and|&|to) (?:an? )?(?:end|to)(?: dates?| times?)?|(?:date|time) (?:range|window|period)|between (?:two )?dates)\b/i;
const FIELDS =
  /\b(?:with|including|include|showing|fields?:)\s+(?:(?:just|only|the|their|its|fields?) )*(.*)/i;
const TENANT = '(?:org|organi[sz]ation|tenant|workspace|company|account)';
const NOT_NAMES =
  /^(the|our|my|an?|each|every|this|that|one|any|all|given|whole|entire)$/i;
const NAMED_TENANTS = [
  new RegExp(
    `(?<=\\b${TENANT}) ?(?:named|called|:|=) ?["']?([\\w.-]+)["']?`,
    'i',
  ),
  new RegExp(
    `(?<=\\b(?:in|for|of|from) (?:the |our )?${TENANT}) ["']?([\\w.-]*\\w)["']?(?=,|\\.?\\s*$| with )`,
    'i',
  ),
  new RegExp(
    `(?<=\\b(?:in|for|of|from) (?:the |our )?)["']?([\\w.-]+)["']?(?= ${TENANT}\\b)`,
    'i',
  ),
];

/** What plain words ask for. */
export interface Wishes {
  /** The terms that say what to read. */
  terms: string[];
  /** The one that names the records: `member` in "members of each team". */
  head?: string;
  fields: string[];
  /** How far back a date range starts, if one is wanted. */
  window?: string;
  tenant?: string;
}

function windowOf(recent: RegExpExecArray): string {
  const [count, unit] = [
    Math.max(1, Number(recent[1] ?? 1)),
    recent[2].toLowerCase(),
  ];
  return unit === 'hour' ? `${count}h` : `${count * DAYS[unit]}d`;
}

export function readWishes(text: string): Wishes {
  let rest = text
    .replace(/\s+/g, ' ')
    .replace(/\bwho(?: is|'s) (?=in|on)/i, 'members ');
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    rest = rest.replace(pattern, '');
    return match;
  };

  const [recent, range] = [take(RECENT), take(RANGE)];
  const naming = NAMED_TENANTS.find(
    pattern => !NOT_NAMES.test(pattern.exec(rest)?.[1] ?? 'the'),
  );
  const tenant = naming && take(naming)?.[1];
  const [listed = '', after = ''] =
    take(FIELDS)?.[1].split(/ (?:for|in|from) (.*)/) ?? [];
  const [main] = rest
    .split(/ (?:of|for|in|on|from|per|by|that|which|we) /i)
    .map(termsOf)
    .filter(terms => terms.length);

  return {
    terms: [...new Set(termsOf(`${rest} ${after}`))].slice(0, 40),
    head: main?.at(-1),
    fields: listed
      .split(/[,;&]| and /)
      .map(field => field.replace(/\.\s*$/, '').trim())
      .filter(field => termsOf(field).length > 0)
      .slice(0, 50),
    window: recent ? windowOf(recent) : (range && '30d') || undefined,
    tenant,
  };
}
