const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LINES = 50;

/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^sep=(.)(?=[\r\n])/i;

export interface CsvDialect {
  /** The table, without a line that only names its delimiter. */
  text: string;
  delimiter: string;
  /** Whether a space follows each delimiter, as in `id, name`. */
  ltrim: boolean;
}

/** How many lines a delimiter cuts into the same number of cells, and into how many. */
function fitOf(lines: string[], mark: string): number {
  const widths = Map.groupBy(
    lines.map(line => line.split(mark).length),
    width => width,
  );
  return Math.max(
    0,
    ...[...widths].map(([width, same]) =>
      width > 1 ? same.length + width / 10_000 : 0,
    ),
  );
}

/**
 * Takes the delimiter that most lines agree on, outside quotes. That tells it
 * from a comma in a title, and from decimal commas, which the header lacks.
 */
export function csvDialectOf(body: string, headerRow = 1): CsvDialect {
  const text = body.replace(SEPARATOR_LINE, '');
  const lines = text
    .slice(0, 100_000)
    .replace(/"[^"]*"/g, 'x')
    .split(/\r\n|\r|\n/)
    .slice(headerRow - 1)
    .filter(line => line.trim())
    .slice(0, SAMPLE_LINES);
  const fits = DELIMITERS.map(mark => fitOf(lines, mark));
  const delimiter =
    SEPARATOR_LINE.exec(body)?.[1] ??
    DELIMITERS[fits.indexOf(Math.max(...fits))];
  const [header = '', ...rest] = lines.filter(line => line.includes(delimiter));
  const isSpaced = (line: string): boolean => line.includes(`${delimiter} `);
  const ltrim =
    delimiter !== '\t' &&
    (isSpaced(header) || (rest.length > 1 && rest.every(isSpaced)));
  return { text, delimiter, ltrim };
}
