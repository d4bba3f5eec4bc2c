import fc from 'fast-check';
import { LimitError } from '../limits';
import { FormatError } from './FormatError';
import { parseBody } from './parseBody';
import { parseJsonInPieces } from './parseJsonInPieces';

const parse = (type, text) =>
  parseBody(Buffer.from(text), { contentType: type });
const LONG = '9007199254740993';

describe('parseBody', () => {
  it.each([
    [
      'text/plain',
      `\ufeff[${LONG},-${LONG},1234567890123456,1e21]`,
      [LONG, `-${LONG}`, 1234567890123456, 1e21],
    ],
    [
      'application/x-ndjson',
      `{"a":${LONG}}\r\n\n{"a":2}`,
      [{ a: LONG }, { a: 2 }],
    ],
    [
      'text/csv',
      '\ufeffid,name\r\n007,"a,\n""b"""\n,\n',
      [{ id: '007', name: 'a,\n"b"' }],
    ],
    ['text/csv', '\n"a,b,c"; d;\n1,5;2;\n', [{ 'a,b,c': '1,5', d: '2' }]],
    ['text/csv', 'sep=|\na|b\n1|2', [{ a: '1', b: '2' }]],
    ['text/csv', 'id,name\n', []],
    ['text/csv', 'a, b\n1, "2, 3"', [{ a: '1', b: '2, 3' }]],
    ['text/csv', ',a\n0, b', [{ column1: '0', a: ' b' }]],
    ['text/yaml', 'a: 1\rb: 2\r', { a: 1, b: 2 }],
    [
      'application/atom+xml',
      `<a id="${LONG}" b="x"><b>1 &amp; <![CDATA[<]]></b><c/><c k="v">t</c></a>`,
      {
        a: {
          id: LONG,
          '@b': 'x',
          b: '1 & <',
          c: ['', { k: 'v', '#text': 't' }],
        },
      },
    ],
    ['text/xml', '<repos><repo>a</repo></repos>', { repos: { repo: ['a'] } }],
    [
      'application/yaml',
      `a: &x {n: ${LONG}, m: 1234567890123456}\nb: {<<: *x, m: no}`,
      { a: { n: LONG, m: 1234567890123456 }, b: { n: LONG, m: 'no' } },
    ],
    [
      'text/x-yaml',
      'a: 2024-01-02\n---\na: 2\n---\n',
      [{ a: '2024-01-02' }, { a: 2 }],
    ],
  ])('reads %s %j', async (type, text, value) => {
    expect(await parse(type, text)).toEqual(value);
  });

  it('lets a given format overrule the content type', async () => {
    const options = { format: 'yaml', contentType: 'text/csv' } as const;
    expect(await parseBody(Buffer.from('a: 1'), options)).toEqual({ a: 1 });
  });

  it.each([
    [
      'text/csv; charset=ISO-8859-1',
      Buffer.from('a\né', 'latin1'),
      [{ a: 'é' }],
    ],
    [
      'text/csv; charset=utf-8',
      Buffer.from('\ufeffa\né', 'utf16le'),
      [{ a: 'é' }],
    ],
    [
      'text/xml',
      Buffer.from('<?xml version="1.0" encoding="latin1"?><a>é</a>', 'latin1'),
      { a: 'é' },
    ],
  ])('decodes %s', async (type, bytes, value) => {
    expect(await parse(type, bytes)).toEqual(value);
  });

  it.each(['json', 'jsonl', 'csv', 'xml', 'yaml'])(
    'takes no sign-in page, message or empty body for %s',
    async format => {
      const type = `application/${format}`;
      await expect(
        parse(type, '<!DOCTYPE html>\n<html>a,b</html>'),
      ).rejects.toThrow('web page');
      await expect(parse(type, ' \n')).rejects.toThrow('empty');
      await expect(parse(type, 'Unauthorized\n')).rejects.toThrow(FormatError);
    },
  );

  it.each([
    ['json', '[{"a":"sesame"},{"a":sesame', /cut off/],
    ['jsonl', '{"a":1}\n{"a":"sesame', /line 2/],
    ['csv', 'a,b\n1,"sesame\n2,3\n', /not closed/],
    ['csv', 'a,b\n1,2\nsesame', /Row 3 has 1/],
    ['csv', 'Report,\na,b\n1,2', /title/],
    ['csv', 'Report\na;b\n1;2', /title/],
    ['csv', 'a,a\n1,2', /Column 2/],
    ['csv', Buffer.from('a\né\n', 'latin1'), /encoding/],
    ['xml', '<a><b>sesame</b>', /unclosed/],
    ['xml', '<!DOCTYPE a [<!ENTITY e "sesame">]><a>&e;</a>', /entity/],
    ['yaml', 'a: 1\nb: "sesame', /line 2/],
    ['yaml', 'a: &a [*a]', /circular/],
  ])('refuses the %s %j without quoting it', async (format, text, reason) => {
    const parsing = parse(`application/${format}`, text);
    await expect(parsing).rejects.toThrow(reason);
    await expect(parsing).rejects.not.toThrow('sesame');
  });

  it.each([
    ['json', '['.repeat(50_000) + ']'.repeat(50_000)],
    ['xml', '<a>'.repeat(50_000)],
    ['yaml', '['.repeat(50_000)],
    ['yaml', `a: &a ${'x'.repeat(100_000)}\nb: [${'*a,'.repeat(1000)}]`],
  ])('refuses %s past a limit', async (format, text) => {
    await expect(parse(`application/${format}`, text)).rejects.toThrow(
      LimitError,
    );
  });
});

describe('parseJsonInPieces', () => {
  it('agrees with JSON.parse on whole and on damaged documents', async () => {
    const { value } = fc.letrec(tie => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(1, null, '', '\\', '"],', '{\\"'),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.dictionary(
          fc.constantFrom('a', '1', '[', '__proto__'),
          tie('value'),
          { maxKeys: 3 },
        ),
      ),
    }));
    const patch = fc.constantFrom('', ...',:[]{}" 1');
    await fc.assert(
      fc.asyncProperty(
        value,
        fc.nat(1),
        fc.nat(30),
        fc.nat(),
        fc.nat(1),
        patch,
        async (data, indent, size, place, dropped, added) => {
          const whole = JSON.stringify([data], null, indent);
          const at = place % whole.length;
          const damaged =
            whole.slice(0, at) + added + whole.slice(at + dropped);
          for (const text of [whole, damaged]) {
            const [actual, expected] = await Promise.all(
              [parseJsonInPieces, async json => JSON.parse(json)].map(read =>
                read(text, size).then(JSON.stringify, error => error.name),
              ),
            );
            expect(actual).toBe(expected);
          }
        },
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});
