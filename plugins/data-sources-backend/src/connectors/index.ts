export { ConnectionPool } from './ConnectionPool';
export { ConnectorRegistry } from './ConnectorRegistry';
export { httpConnector } from './http/httpConnector';
export { redactorOf } from './openConnection';
export { testIntegration } from './testIntegration';
export { callIntegration } from './callIntegration';
export { underBase } from './http/compileCall';
export { detectRecords } from './http/detection/detectRecords';
export { fieldsOf, wordOf } from './http/detection/fieldsOf';
export { HttpConnection } from './http/HttpConnection';
export { CatalogReader } from './catalog/CatalogReader';
export { createCatalogConnector } from './catalog/createCatalogConnector';
export {
  createFilesConnector,
  filesConnectorInfo,
} from './files/createFilesConnector';
export { formatOfFile } from './files/readFile';
