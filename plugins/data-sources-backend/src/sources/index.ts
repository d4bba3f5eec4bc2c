export { createSourceJob } from './createSourceJob';
export { compileFields } from './fields/compileFields';
export { discoverFields } from './fields/discoverFields';
export { inputNamesOf, integrationNamesOf } from './namesIn';
export type { Listener } from './compileListeners';
export { loadSource } from './loadSource';
