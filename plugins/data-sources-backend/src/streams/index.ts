export { chunksOf, forEachInBatches, mapBatches } from './mapBatches';
export { mergeConcurrently, readAhead } from './mergeConcurrently';
