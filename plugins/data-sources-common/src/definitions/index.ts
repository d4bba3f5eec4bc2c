export * from './DataSource';
export * from './Definition';
export * from './Integration';
export * from './Workflow';
export * from './duration';
export * from './json';
export * from './sourceOptions';
export { scheduleSchema, type Schedule } from './datasetSettings';
export { technicalName } from './envelope';
