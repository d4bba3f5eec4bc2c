import { CustomErrorBase } from '@backstage/errors';

/** An item cannot become an entity. */
export class EntityError extends CustomErrorBase {
  readonly name = 'EntityError';
}
