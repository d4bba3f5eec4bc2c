import { makeValidator } from '@backstage/catalog-model';
import fc from 'fast-check';
import { toEntityName, toNamespace, toTag } from './names';

const validators = makeValidator();

describe('names', () => {
  it.each([
    ['Payments API', /^payments-api$/],
    ['Already_Valid.v2', /^Already_Valid.v2$/],
    ['team/app', /^team-app$/],
    ['Café', /^cafe-[0-9a-f]{8}$/],
    ['支付', /^[0-9a-f]{8}$/],
  ])('makes %s a name', (text, name) => {
    expect(toEntityName(text)).toMatch(name);
  });

  it.each([
    [toEntityName, validators.isValidEntityName],
    [toNamespace, validators.isValidNamespace],
    [toTag, validators.isValidTag],
  ])('%p makes any text valid, once and for all', (convert, isValid) => {
    const text = fc.oneof(
      fc.string({ maxLength: 90, size: 'max' }),
      fc.string({ unit: 'grapheme' }),
    );
    fc.assert(
      fc.property(text, value => {
        expect(isValid(convert(value))).toBe(true);
        expect(convert(convert(value))).toBe(convert(value));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
