export { Clocks } from './clocks.js';
export { Engine } from './engine.js';
export * from './parse.js';
export { hasThreads, missingFeatures } from '../engine/support.js';
