import type {
  Compiler,
  Scope,
  Template,
} from '@tributary/plugin-data-sources-node';
import type { HttpRequest } from './httpRequest';
import type { Call } from './messages';

function encode(value: string): string {
  return encodeURIComponent(value.toWellFormed());
}

export function underBase(baseUrl: URL, path: string): URL {
  const basePath = baseUrl.pathname.replace(/\/$/, '');
  const slash = /^($|[/?])/.test(path) ? '' : '/';
  const url = new URL(baseUrl.origin + basePath + slash + path);
  url.search = [baseUrl.search, url.search]
    .map(search => search.slice(1))
    .filter(Boolean)
    .join('&');
  return url;
}

async function renderUrl(
  path: Template,
  scope: Scope,
  baseUrl: URL,
): Promise<URL> {
  const refuse = (why: string): Error =>
    new Error(`The path \`${path.source}\` ${why}`);

  const whole = path.isWhole ? await path.render(scope) : '';
  if (/^https?:\/\//i.test(whole)) {
    const url = URL.parse(whole);
    if (url?.origin !== baseUrl.origin) {
      throw refuse(`gives a URL that is not on ${baseUrl.origin}`);
    }
    return url;
  }

  const rendered = await path.render(scope, encode);
  // Either would ask for another resource than the one that was meant.
  const [segments, written] = [
    rendered,
    await path.render(scope, () => 'x'),
  ].map(text => text.split('?')[0].split('/'));
  if (segments.some(segment => /^(\.|%2e){1,2}$/i.test(segment))) {
    throw refuse('gives a segment of `.` or `..`, which is not allowed');
  }
  if (segments.some((segment, index) => !segment && written[index])) {
    throw refuse('gives an empty segment, because a value is empty');
  }
  return underBase(baseUrl, rendered);
}

/** Compiles the templates of a request into a maker of its first call. */
export function compileCall(
  request: HttpRequest,
  compiler: Compiler,
): (scope: Scope, baseUrl: URL) => Promise<Call> {
  if (/^https?:\/\//i.test(request.path)) {
    compiler
      .at('path')
      .refuse("must be a path under the integration's baseUrl, not a full URL");
  }
  const path = compiler.at('path').template(request.path);
  const query = Object.entries(request.query ?? {}).flatMap(([name, values]) =>
    [values].flat().map(value => ({
      name,
      value: compiler.at('query', name).template(String(value)),
    })),
  );
  const headers = Object.entries(request.headers ?? {}).map(
    ([name, value]) => ({
      name: name.toLowerCase(),
      value: compiler.at('headers', name).template(String(value)),
    }),
  );

  if (request.body !== undefined && request.method !== 'POST') {
    compiler.at('body').refuse('needs `method: POST`');
  }
  const body =
    request.body === undefined
      ? undefined
      : compiler.at('body').jsonTemplate(request.body);

  return async (scope, baseUrl) => {
    const call: Call = {
      method: request.method ?? 'GET',
      url: await renderUrl(path, scope, baseUrl),
      headers: {},
      body: await body?.render(scope),
    };
    for (const { name, value } of query) {
      const text = await value.render(scope).catch(error => {
        // A full run has no `$since`, and leaves out the key that needs it.
        if (
          value.source.includes('$since') &&
          scope.variables?.since === undefined
        ) {
          return undefined;
        }
        throw error;
      });
      if (text === undefined) {
        continue;
      }
      const pair = `${encode(name)}=${encode(text)}`;
      call.url.search += call.url.search ? `&${pair}` : pair;
    }
    for (const { name, value } of headers) {
      call.headers[name] = await value.render(scope);
      if (/[^\t\x20-\x7e\xa0-\xff]/.test(call.headers[name])) {
        throw new Error(
          `The header ${name}: \`${value.source}\` gives characters that a header cannot hold`,
        );
      }
    }
    return call;
  };
}
