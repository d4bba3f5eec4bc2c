import { CustomErrorBase } from '@backstage/errors';

/**
 * Thrown by a reader whose pages so far are good but may not be the whole list.
 * The run keeps them, removes nothing from that list, and ends `partial`.
 *
 * @public
 */
export class IncompleteReadError extends CustomErrorBase {
  readonly name = 'IncompleteReadError';
}
