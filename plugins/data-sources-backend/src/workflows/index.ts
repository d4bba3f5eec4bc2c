export { sourceNamesOf } from './compileWorkflow';
export { createWorkflowJob } from './createWorkflowJob';
export { toPublishedEntity } from './entities/toPublishedEntity';
export { diffFields } from './diffFields';
export { explainObject } from './explainObject';
export { readProvenance } from './readProvenance';
