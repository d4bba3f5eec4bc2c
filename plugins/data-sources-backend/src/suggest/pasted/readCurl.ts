import { parse } from 'shell-quote';

export interface PastedRequest {
  method: string;
  /** A URL or a path, which may hold placeholders. */
  target: string;
  headers: Array<[name: string, value: string]>;
  body?: string;
  /** Whether an option that signs in was left out. */
  hadCredentials?: boolean;
}

const DATA = /^(-d|--data(-raw|-binary|-ascii|-urlencode)?|--json)$/;
const SIGNING =
  /^(-[ubUE]|--(user|cookie|oauth2-bearer|proxy-user|cert|key|pass|aws-sigv4))$/;
const OTHERS_WITH_VALUE =
  /^(-[AcDeFmoTwx]|--(user-agent|referer|output|form|max-time|connect-timeout|retry|proxy|cacert|write-out|resolve))$/;

/** The words of the command, up to a pipe. Nothing is run, and a variable is a placeholder. */
function wordsOf(command: string): string[] {
  const joined = command
    .replace(/[\\^`][ \t]*\r?\n/g, ' ')
    .replace(/(?<=\s)\$'/g, "'");
  const [line] = /^(?:'[^']*'|"(?:\\.|[^"\\])*"|[^\n])*/s.exec(joined) ?? [''];
  // Unquoted, a shell would cut a URL at these, which is never what was meant.
  const quoted = line.replace(/(?<=\s)https?:\/\/[^\s'"]+(?=\s|$)/, url =>
    url.replace(/[&<>()]/g, '\\$&'),
  );
  const words: string[] = [];
  for (const entry of parse(quoted, name => (name ? `{${name}}` : '$'))) {
    if (typeof entry !== 'string' && !('pattern' in entry)) {
      break;
    }
    const word = typeof entry === 'string' ? entry : entry.pattern;
    words.push(
      ...(/^(-[XHdub])(.+)$|^(--[\w-]+)=(.*)$/s
        .exec(word)
        ?.slice(1)
        .filter(Boolean) ?? [word]),
    );
  }
  return words;
}

export function readCurl(command: string): PastedRequest | undefined {
  const words = wordsOf(command).slice(1);
  const request: PastedRequest = { method: '', target: '', headers: [] };
  const data: string[] = [];
  let isGet = false;
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    // In `-sSX POST`, only the last letter can take a value.
    const option = /^-[a-zA-Z]{2,}$/.test(word) ? `-${word.at(-1)}` : word;
    isGet ||= /^(--get$|-[a-zA-Z]*G)/.test(word);
    if (/^(-X|--request)$/.test(option)) {
      request.method = words.shift()?.toUpperCase() ?? '';
    } else if (/^(-H|--header)$/.test(option)) {
      const [name, value = ''] = (words.shift() ?? '').split(/:(.*)/s);
      request.headers.push([name.trim(), value.trim()]);
    } else if (DATA.test(option)) {
      const value = words.shift() ?? '';
      data.push(
        option === '--data-urlencode'
          ? value.replace(/(?<==).*/s, encodeURIComponent)
          : value,
      );
    } else if (SIGNING.test(option) || OTHERS_WITH_VALUE.test(option)) {
      request.hadCredentials ||= SIGNING.test(option);
      words.shift();
    } else if (!word.startsWith('-') && word.includes('/')) {
      request.target ||= word;
    }
  }

  if (data.length > 0 && (isGet || request.method === 'GET')) {
    request.target +=
      (request.target.includes('?') ? '&' : '?') + data.join('&');
  } else if (data.length > 0) {
    request.body = data.join('&');
  }
  request.method ||= request.body === undefined ? 'GET' : 'POST';
  return request.target ? request : undefined;
}
