export { createRelationJob } from './createRelationJob';
export { findRelated } from './findRelated';
export { suggestRelations } from './suggestRelations';
