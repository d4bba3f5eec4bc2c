export * from './databases';
export * from './startPlugin';
