import { CustomErrorBase } from '@backstage/errors';

/** An expression or template does not fit the item that it was given. */
export class ExpressionError extends CustomErrorBase {
  readonly name = 'ExpressionError';
}
