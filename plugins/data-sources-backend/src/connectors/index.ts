export { ConnectionPool } from './ConnectionPool';
export { ConnectorRegistry } from './ConnectorRegistry';
export { httpConnector } from './http/httpConnector';
export { redactorOf } from './openConnection';
export { testIntegration } from './testIntegration';
