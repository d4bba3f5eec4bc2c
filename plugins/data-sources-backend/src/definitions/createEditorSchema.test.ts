import Ajv from 'ajv';
import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { describeWithPlugin } from '../__testUtils__';

const examples = globSync(
  resolve(__dirname, '../../../../examples/*.yaml'),
).map(path => readFileSync(path, 'utf8'));

describeWithPlugin('the schema for editors', plugin => {
  let isValid;
  beforeAll(async () => {
    const validate = new Ajv({
      validateFormats: false,
      allowUnionTypes: true,
    }).compile(await plugin.client.getDefinitionSchema());
    isValid = text =>
      parseAllDocuments(text).every(one => validate(one.toJS()));
  });

  it('accepts the examples', () => {
    expect(new Set(examples.map(isValid))).toEqual(new Set([true]));
  });

  it.each([
    ['baseUrl:', 'baseURL:'],
    ['type: bearer', 'type: baerer'],
    ['{ path:', '{ paht:'],
    ['as: languages', 'as: languages, pagination: { type: pages }'],
    ['schedule:', 'shedule:'],
  ])('refuses %s written as %s', (right, wrong) => {
    expect(
      isValid(
        examples.find(text => text.includes(right))!.replace(right, wrong),
      ),
    ).toBe(false);
  });

  it('describes each connector for forms', async () => {
    expect((await plugin.client.listConnectors()).items).toContainEqual(
      expect.objectContaining({
        type: 'http',
        title: 'HTTP API',
        settingsSchema: expect.objectContaining({ required: ['baseUrl'] }),
      }),
    );
  });
});
