import { type Answer, type Call, describeCall } from './messages';

const MOST_REDIRECTS = 5;

function redirectOf(call: Call, { status, headers }: Answer): Call | undefined {
  const isRedirect = [301, 302, 303, 307, 308].includes(status);
  const url =
    isRedirect &&
    headers.location &&
    URL.parse(headers.location, call.url.href);
  if (!url || !/^https?:$/.test(url.protocol)) {
    return undefined;
  }
  // Only a 303 means "get the result there": a query must not lose its body.
  return status === 303
    ? { method: 'GET', url, headers: call.headers }
    : { ...call, url };
}

/** Follows redirects. Once one leaves the origin, only the URL goes along. */
export async function followRedirects(
  first: Call,
  own: { origin: string; redact(text: string): string },
  send: (call: Call, isOwn: boolean) => Promise<Answer>,
): Promise<Answer> {
  let call = first;
  let isOwn = true;
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    isOwn &&= call.url.origin === own.origin;
    if (
      !isOwn &&
      (call.body !== undefined || own.redact(call.url.href) !== call.url.href)
    ) {
      throw new Error(
        `${describeCall(first)} redirects to ${call.url.origin}, which must not get its body or its credentials. Correct baseUrl`,
      );
    }
    const answer = await send(isOwn ? call : { ...call, headers: {} }, isOwn);
    const next = redirectOf(call, answer);
    if (!next) {
      return answer;
    }
    call = next;
  }
  throw new Error(
    `${describeCall(first)} redirects more than ${MOST_REDIRECTS} times`,
  );
}
