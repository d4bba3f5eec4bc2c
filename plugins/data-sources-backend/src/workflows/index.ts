export { sourceNamesOf } from './compileWorkflow';
export { createWorkflowJob } from './createWorkflowJob';
export { toPublishedEntity } from './entities/toPublishedEntity';
