function quote(key: string): string {
  return /^(?!(and|or|in|true|false|null|function)$)[a-z_]\w*$/i.test(key)
    ? key
    : `\`${key}\``;
}

/** The JSONata that reads the field under these keys. */
export function expressionOf(path: string[]): string {
  return path.map(quote).join('.');
}
