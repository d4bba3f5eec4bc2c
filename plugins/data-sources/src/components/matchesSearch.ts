/** Whether every word of a search is in one of the texts, in any case. */
export function matchesSearch(
  search: string,
  texts: Array<string | undefined>,
): boolean {
  const all = texts.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every(word => all.includes(word));
}
