export { suggest } from './suggest';
