import { InputError } from '@backstage/errors';
import fc from 'fast-check';
import { Redactor } from './Redactor';

describe('Redactor', () => {
  it('finds a secret however it is encoded, wherever it stands', () => {
    const encodings = [
      String,
      encodeURIComponent,
      text => JSON.stringify(text),
      text => new URLSearchParams({ text }).toString(),
      text => Buffer.from(text).toString('base64'),
      text => Buffer.from(text).toString('base64url'),
    ];
    fc.assert(
      fc.property(
        fc.string({ minLength: 8, unit: 'grapheme' }).map(text => `k${text}1`),
        fc.string(),
        fc.constantFrom(...encodings),
        (secret, around, encode) => {
          const echo = encode(around + secret + around);
          expect(new Redactor([secret]).text(echo)).toContain('[redacted]');
        },
      ),
      { seed: 1 },
    );
  });

  it('redacts nested values and keys', () => {
    const data = { a: [{ 'tok-123': 'is tok-123!' }, 1, null], b: 'tok-12' };
    expect(new Redactor(['tok-123']).json(data)).toEqual({
      a: [{ '[redacted]': 'is [redacted]!' }, 1, null],
      b: 'tok-12',
    });
  });

  it('leaves a common word in data, unless it stands as a credential', () => {
    const redactor = new Redactor(['admin']);
    redactor.add('admin', 'key=');
    expect(
      redactor.json(['admin', '?role=admin', '?key=admins', '?key=admin&a']),
    ).toEqual(['admin', '?role=admin', '?key=admins', '?key=[redacted]&a']);
  });

  it('takes even a common word out of an error and its causes', () => {
    const error = new InputError(
      'admin is no administrator',
      new Error('tok-123'),
    );
    new Redactor(['admin', 'tok-123']).error(error);
    expect(error.message).toMatch(/^\[redacted\] is no administrator/);
    expect(`${error.stack} ${error.cause?.stack}`).not.toContain('tok-123');
  });

  it('forgets old tokens, but not its secrets or the latest', () => {
    jest.useFakeTimers();
    const redactor = new Redactor(['secret-0']);
    for (let hour = 10; hour < 99; hour++) {
      redactor.add(`token-${hour}`);
      jest.advanceTimersByTime(3_600_000);
    }
    jest.useRealTimers();
    expect(redactor.text('secret-0 token-50 token-98')).toBe(
      '[redacted] token-50 [redacted]',
    );
  });
});
