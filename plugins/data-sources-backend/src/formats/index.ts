export { FormatError } from './FormatError';
export { type Format, FORMATS, parseBody } from './parseBody';
