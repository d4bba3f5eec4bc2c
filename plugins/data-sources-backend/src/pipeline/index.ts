export { hashOf } from './hashOf';
export type * from './Job';
export { ProgressTracker } from './ProgressTracker';
export * from './transforms';
