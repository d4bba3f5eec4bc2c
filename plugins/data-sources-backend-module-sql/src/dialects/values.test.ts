import fc from 'fast-check';
import { exactNumber } from './values';

const scaled = (text: string) => {
  const [whole, fraction = ''] = text.split('.');
  return BigInt(whole + fraction.padEnd(20, '0'));
};

describe('exactNumber', () => {
  it('never changes a digit', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^-?[1-9]\d{0,20}(\.\d{1,20})?$/), text => {
        expect(scaled(String(exactNumber(text)))).toBe(scaled(text));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
