export * from './serve';
export { startDemoApi } from './startDemoApi';
