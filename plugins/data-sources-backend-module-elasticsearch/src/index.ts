/**
 * Lets Tributary read from Elasticsearch and OpenSearch.
 *
 * @packageDocumentation
 */

export { dataSourcesModuleElasticsearch as default } from './module';
