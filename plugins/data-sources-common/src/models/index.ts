export * from './callers';
export * from './dryRuns';
export * from './objects';
export * from './publications';
export * from './resources';
export * from './runs';
export * from './versions';
