import fc from 'fast-check';
import jsonata from 'jsonata';
import { DefinitionCompiler } from './DefinitionCompiler';
import { FUNCTIONS } from './functions';

const compiler = new DefinitionCompiler();

describe('expressions', () => {
  it.each([
    '$map(a, function($v, $i) { $v + $i })',
    '($x := 1; $x + $$.b)',
    'a@$l.b#$i[$l = $i]',
    'a[b]#$i.$i',
    '$name(a) ~> $uppercase()',
  ])('accepts the variables of %s', source => {
    expect(compiler.expression(source).source).toBe(source);
  });

  it('knows only functions that exist', async () => {
    for (const name of [...FUNCTIONS].filter(known => known !== 'name')) {
      expect([name, await jsonata(`$type($${name})`).evaluate({})]).toEqual([
        name,
        'function',
      ]);
    }
  });

  it.each([
    ['items', { items: [1, 2] }, [1, 2]],
    ['items', { items: null }, []],
    [
      'edges.node',
      { edges: [{ node: { parts: [1, 2] } }] },
      [{ parts: [1, 2] }],
    ],
    ['edges.node', { edges: [] }, []],
    ['items[a > 1]', { items: [{ a: 1 }] }, []],
    ['items ?? []', {}, []],
  ])('selects %s in %j', async (source, item, records) => {
    expect(await compiler.expression(source).select({ item })).toEqual(records);
  });

  it.each([
    ['items', { results: [] }],
    ['edges.node', { edges: [{ other: 1 }] }],
    ['data.repo.items', { data: { repo: null } }],
  ])('does not take a missing %s for an empty list', async (source, item) => {
    await expect(compiler.expression(source).select({ item })).rejects.toThrow(
      `${source} ?? []`,
    );
  });

  it('names the expression and the record that failed', async () => {
    await expect(
      compiler.expression('n + 1').evaluate({ item: { id: 7, n: 'x' } }),
    ).rejects.toThrow(/`n \+ 1` failed on the item with id 7/);
  });

  it('gives no function as a value', async () => {
    await expect(
      compiler.expression('{"f": $sum}').evaluate({}),
    ).rejects.toThrow(/function/);
  });
});

describe('templates', () => {
  it('put any values between any text, and never evaluate a value', async () => {
    const literal = fc.string().filter(text => !text.includes('{'));
    const value = fc.oneof(
      fc.string(),
      fc.constant('{{ 1 }}'),
      fc.integer(),
      fc.boolean(),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(literal, value)),
        literal,
        async (parts, end) => {
          const source =
            parts.map(([text], index) => `${text}{{ v[${index}] }}`).join('') +
            end;
          const item = { v: parts.map(([, part]) => part) };

          expect(await compiler.template(source).render({ item })).toBe(
            parts.flat().join('') + end,
          );
        },
      ),
      { seed: 1 },
    );
  });

  it('find the end of a part past nested objects and strings', async () => {
    const template = compiler.template('{{ {"a": {"b": "}}"}}.a.b }}!');
    expect(await template.render({})).toBe('}}!');
  });

  it('keep the type of a whole part, and leave out what has no value', async () => {
    const template = compiler.jsonTemplate({
      n: '{{ n }}',
      s: '#{{ n }}',
      gone: 'a{{ x }}',
      list: ['{{ x }}', 1],
    });
    expect(await template.render({ item: { n: 1 } })).toStrictEqual({
      n: 1,
      s: '#1',
      list: [1],
    });
  });
});
