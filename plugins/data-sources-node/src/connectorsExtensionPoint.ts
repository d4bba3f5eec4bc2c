import { createExtensionPoint } from '@backstage/backend-plugin-api';
import type { Connector } from './Connector';

/** @public */
export interface ConnectorsExtensionPoint {
  addConnector(connector: Connector): void;
}

/**
 * Lets a backend module add a type of integration.
 *
 * @public
 */
export const connectorsExtensionPoint =
  createExtensionPoint<ConnectorsExtensionPoint>({
    id: 'data-sources.connectors',
  });
