/** Cuts text down to a length that reads well in a message. */
export function shorten(text: string, length = 80): string {
  return text.length > length
    ? `${text.slice(0, length).toWellFormed()}…`
    : text;
}
