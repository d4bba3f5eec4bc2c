const DELIMITERS = [',', ';', '\t', '|'];

/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^sep=(.)(?=[\r\n])/i;

export interface CsvDialect {
  /** The table, without a line that only names its delimiter. */
  text: string;
  delimiter: string;
  /** Whether a space follows each delimiter, as in `id, name`. */
  ltrim: boolean;
}

/** Takes the delimiter that the first line with any has most of, outside quotes. */
export function csvDialectOf(body: string): CsvDialect {
  const text = body.replace(SEPARATOR_LINE, '');
  const header =
    text
      .slice(0, 100_000)
      .replace(/"[^"]*"/g, 'x')
      .trimStart()
      .split(/[\r\n]+/, 3)
      .find(line => DELIMITERS.some(mark => line.includes(mark))) ?? '';
  const counts = DELIMITERS.map(mark => header.split(mark).length);
  const delimiter =
    SEPARATOR_LINE.exec(body)?.[1] ??
    DELIMITERS[counts.indexOf(Math.max(...counts))];
  const ltrim = delimiter !== '\t' && header.includes(`${delimiter} `);
  return { text, delimiter, ltrim };
}
