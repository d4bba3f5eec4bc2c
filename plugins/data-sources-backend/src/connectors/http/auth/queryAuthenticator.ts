import type { Authenticator } from './Authenticator';

/**
 * Puts a key in the query, in place of any that a next link echoes. It edits
 * the text, because `searchParams` would encode all other parameters anew.
 */
export function queryAuthenticator(name: string, key: string): Authenticator {
  const signature = `${encodeURIComponent(name)}=${encodeURIComponent(key)}`;
  const isKey = (pair: string): boolean => new URLSearchParams(pair).has(name);
  return {
    async sign(call) {
      const url = new URL(call.url);
      const pairs = url.search ? url.search.slice(1).split('&') : [];
      const signed = pairs.some(isKey)
        ? pairs.map(pair => (isKey(pair) ? signature : pair))
        : [...pairs, signature];
      url.search = `?${signed.join('&')}`;
      return { ...call, url };
    },
  };
}
