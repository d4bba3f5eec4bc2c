import { IncompleteReadError } from '@tributary/plugin-data-sources-node';
import type { Call } from '../messages';
import type { ReadPage } from './Paging';

/** The call for a next link: exactly that URL, with nothing added again. */
export function followUrl({ call, answer }: ReadPage, link: string): Call {
  const url = URL.parse(link, answer.url.href);
  if (url?.origin !== call.url.origin) {
    throw new IncompleteReadError(
      `The link to the next page leads to ${url?.origin ?? 'no valid URL'}, and credentials stay on ${call.url.origin}. Correct baseUrl, or set pagination to a type with a parameter`,
    );
  }
  return { ...call, url };
}
