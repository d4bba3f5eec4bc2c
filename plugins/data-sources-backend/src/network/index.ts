export { AddressPolicy } from './AddressPolicy';
export { createNetworkGuard } from './createNetworkGuard';
