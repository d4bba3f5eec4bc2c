export { DefinitionCompiler } from './DefinitionCompiler';
export { describeItem, shorten } from './describeItem';
export { ExpressionError } from './ExpressionError';
export { toEntityName, toNamespace, toTag } from './names';
