/**
 * Tributary's backend plugin.
 *
 * @packageDocumentation
 */

export { dataSourcesPlugin as default } from './plugin';
export { createSourceConditionalDecision, sourceConditions } from './access';
