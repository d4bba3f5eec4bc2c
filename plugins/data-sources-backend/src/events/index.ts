export { EventListener } from './EventListener';
export { listenToCatalogErrors } from './listenToCatalogErrors';
