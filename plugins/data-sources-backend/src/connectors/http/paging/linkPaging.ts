import LinkHeader from 'http-link-header';
import type { Answer, Call } from '../messages';
import { followUrl } from './followUrl';
import type { Paging } from './Paging';
import { withQuery } from './parameters';

export function linkOf(answer: Answer, rel: string): string | undefined {
  const [link] = LinkHeader.parse(answer.headers.link ?? '').rel(rel);
  // Some APIs always link onwards, and mark the link that leads nowhere.
  return link?.results === 'false' ? undefined : link?.uri;
}

/** The calls after `next` up to `last`, if the two differ in a page number. */
function* callsUpTo(next: Call, last: URL | null): Generator<Call> {
  const differing = [...next.url.searchParams].filter(
    ([name, value]) => last?.searchParams.get(name) !== value,
  );
  const [name, value] = differing[0] ?? [];
  if (last && differing.length === 1 && /page/i.test(name)) {
    const end = Number(last.searchParams.get(name));
    for (let number = Number(value) + 1; number <= end; number++) {
      yield { ...next, url: withQuery(next.url, name, String(number)) };
    }
  }
}

export const linkPaging: Paging = {
  async next(page) {
    const [next, last] = ['next', 'last'].map(rel => linkOf(page.answer, rel));
    if (!next) {
      return undefined;
    }
    const call = followUrl(page, next);
    const lastUrl = last ? URL.parse(last, page.answer.url.href) : null;
    return { call, positional: true, after: callsUpTo(call, lastUrl) };
  },
};
