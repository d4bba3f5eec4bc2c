export { EventListener } from './EventListener';
