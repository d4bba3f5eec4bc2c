/**
 * Tributary's module for the catalog backend.
 *
 * @packageDocumentation
 */

export { catalogModuleDataSources as default } from './module';
