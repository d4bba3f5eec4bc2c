import { CustomErrorBase } from '@backstage/errors';

/** An answer whose status says that it is not what was asked for. */
export class HttpError extends CustomErrorBase {
  readonly name = 'HttpError';

  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}
