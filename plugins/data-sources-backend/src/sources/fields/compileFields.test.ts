import { describeWithPlugin, things } from '../../__testUtils__';
import { DefinitionCompiler } from '../../expressions';
import { compileFields } from './compileFields';

function shape(fields, data) {
  const problems = [];
  return {
    data: compileFields(fields, new DefinitionCompiler())(data, problem =>
      problems.push(problem),
    ),
    problems,
  };
}

describe('compileFields', () => {
  it.each([
    ['number', ' 42 ', 42],
    ['number', '', null],
    ['number', '12,5', 12.5],
    ['datetime', 46389.5, '2027-01-02T12:00:00.000Z'],
    ['number', '1.234,50', 1234.5],
    ['number', '1,234.50', 1234.5],
    ['number', '1 234 567', 1234567],
    ['datetime', '31/01/2027', '2027-01-31T00:00:00.000Z'],
    ['datetime', '01.02.2027 13:05', '2027-02-01T13:05:00.000Z'],
    ['datetime', 'Jan 2, 2027', '2027-01-02T00:00:00.000Z'],
    ['number', '9007199254740993', '9007199254740993'],
    ['boolean', 'Yes', true],
    ['string', 7, '7'],
    ['json', '[1]', [1]],
    ['datetime', '2027-01-02', '2027-01-02T00:00:00.000Z'],
    ['datetime', '2027/01/02 03:04:05 +01:00', '2027-01-02T02:04:05.000Z'],
    ['datetime', 'Sat, 02 Jan 2027 03:04:05 GMT', '2027-01-02T03:04:05.000Z'],
    ['datetime', 1798859045, '2027-01-02T03:04:05.000Z'],
  ])('makes a %s of %j', (type, value, expected) => {
    expect(shape([{ path: 'v', type }], { v: value })).toEqual({
      data: { v: expected },
      problems: [],
    });
  });

  it.each([
    ['number', '1,234'],
    ['boolean', 'maybe'],
    ['datetime', '01/02/2027'],
  ])('reports, and keeps, what is no %s', (type, v) => {
    expect(shape([{ path: 'v', type }], { v })).toEqual({
      data: { v },
      problems: [expect.stringContaining(v)],
    });
  });

  it('hides inside lists and under keys with dots, and swaps names', () => {
    const fields = [
      { path: 'people.salary', hidden: true },
      { path: 'labels.a.io/key', name: 'key' },
      { path: 'x', name: 'y' },
      { path: 'y', name: 'x' },
    ];
    expect(
      shape(fields, {
        people: [{ salary: 1, n: 2 }],
        labels: { 'a.io/key': 3 },
        x: 4,
        y: 5,
      }).data,
    ).toEqual({
      people: [{ n: 2 }],
      labels: {},
      key: 3,
      x: 5,
      y: 4,
    });
  });

  it('overwrites no field by a rename', () => {
    expect(shape([{ path: 'a', name: 'b' }], { a: 1, b: 2 })).toEqual({
      data: { a: 1, b: 2 },
      problems: [expect.stringContaining('taken')],
    });
  });
});

describeWithPlugin('the fields of a source', plugin => {
  it('are inferred from all objects', async () => {
    const json = things(4, id => ({
      at: '2027-01-02',
      mixed: id % 2 ? 1 : 'a',
      owner: id === 1 ? { login: 'x' } : null,
    }));
    const source = await plugin.source(() => ({ json }));
    await source.run();

    const { items } = await plugin.client.listSourceFields({
      name: source.name,
    });

    expect(
      items.map(({ path, type, filled, isUnique }) => [
        path,
        type,
        filled,
        isUnique,
      ]),
    ).toEqual([
      ['id', 'number', 1, true],
      ['name', 'string', 1, true],
      ['at', 'datetime', 1, false],
      ['mixed', 'string', 1, false],
      ['owner', 'json', 0.25, false],
      ['owner.login', 'string', 0.25, false],
    ]);
  });

  it('can fail a run by vanishing, which names their users, until that is accepted', async () => {
    let json = things(2, () => ({ team: 'a' }));
    const source = await plugin.source(() => ({ json }), {
      onFieldChange: 'fail',
    });
    const reader = await plugin.dataset('Source', {
      steps: [{ from: source.name }, { filter: 'team = "a"' }],
    });
    await source.run();
    json = things(2);

    expect((await source.run()).message).toContain(
      `team vanished (used by DataSource '${reader.name}')`,
    );
    const { id } = await plugin.client.runSource({
      name: source.name,
      body: { acceptFieldChanges: true },
    });

    expect(await plugin.finished(id)).toMatchObject({
      status: 'succeeded',
      fieldChanges: [{ path: 'team', change: 'vanished' }],
    });
    expect((await source.run()).fieldChanges).toEqual([]);
    expect(
      (await plugin.client.listSourceFields({ name: source.name })).items.at(
        -1,
      ),
    ).toMatchObject({ path: 'team', vanished: true });
  });

  it('that are hidden are neither cached nor shown from older snapshots', async () => {
    const source = await plugin.source(() => ({
      json: [{ id: 1, salary: 98765 }],
      headers: { etag: '"1"' },
    }));
    const { name } = source;
    await source.run();
    await source.save({ fields: [{ path: 'salary', hidden: true }] });
    await source.run();

    const shown = [
      await plugin.client.listSourceObjects({ name, snapshot: 1 }),
      await plugin.client
        .listSourceObjects({ name, snapshot: 1, search: '98765' })
        .then(page => page.total * 98765),
      await plugin.client.listSourceChanges({ name, from: 1, to: 2 }),
      await plugin.client.getSourceObjectHistory({ name, id: '1' }),
      (await plugin.knex('answers').pluck('value')).join(),
    ];
    expect(JSON.stringify(shown)).not.toContain('98765');
  });
});
