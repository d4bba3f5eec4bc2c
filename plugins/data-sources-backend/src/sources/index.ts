export { integrationNamesOf } from './compileSource';
export { createSourceJob } from './createSourceJob';
