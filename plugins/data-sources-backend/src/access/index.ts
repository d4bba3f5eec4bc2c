export { Gatekeeper } from './Gatekeeper';
