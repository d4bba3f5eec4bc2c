import { CustomErrorBase } from '@backstage/errors';

/** A body is not in its format. The message quotes next to none of it. */
export class FormatError extends CustomErrorBase {
  readonly name = 'FormatError';
}
