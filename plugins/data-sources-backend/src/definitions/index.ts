export { DefinitionService } from './DefinitionService';
export { loadDefinitionFiles } from './loadDefinitionFiles';
