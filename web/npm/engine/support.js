// What the browser, or Node, can do.

// A module whose only content is the type of a function that gives a vector.
const SIMD_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

export const isNode = Boolean(Reflect.get(globalThis, 'process')?.versions?.node);

/** Whether `Threads` gives more cores. A page needs headers that isolate it from other sites. */
export const hasThreads = 'SharedArrayBuffer' in globalThis && (isNode || crossOriginIsolated);

/** @type {() => string[]} What the engine needs and does not find here. */
export function missingFeatures() {
  const missing = isNode || globalThis.Worker ? [] : ['Web Workers'];
  if (!globalThis.WebAssembly) return [...missing, 'WebAssembly'];
  return WebAssembly.validate(SIMD_MODULE) ? missing : [...missing, 'WebAssembly SIMD'];
}
