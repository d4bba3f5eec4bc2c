export { toCsv, toJson } from './downloads';
export * from './ObjectView';
export { readPage } from './readPage';
