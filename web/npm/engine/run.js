import { startProgram } from './start.js';
import { hasThreads, isNode } from './support.js';

const PAGES_PER_MIB = 16;
const INITIAL_MIB = 16; // As in web/CMakeLists.txt.

// A bundler copies the files that are named in this very form, under names of its own.
const PLAIN = {
  script: new URL('./wasm/engine.js', import.meta.url),
  wasm: new URL('./wasm/engine.wasm', import.meta.url),
};
const THREADED = {
  script: new URL('./wasm/engine-threads.js', import.meta.url),
  wasm: new URL('./wasm/engine-threads.wasm', import.meta.url),
};

/**
 * Shared memory is reserved in full at once, which a phone may refuse.
 * @type {(mostMiB: number) => WebAssembly.Memory | undefined}
 */
function shareMemory(mostMiB) {
  try {
    const [initial, maximum] = [INITIAL_MIB, mostMiB].map((size) => size * PAGES_PER_MIB);
    return new WebAssembly.Memory({ initial, maximum, shared: true });
  } catch {
    return undefined;
  }
}

/**
 * Runs the program quatro on this thread, which is busy while a search runs unless `hasThreads`.
 * @param {object} streams
 * @param {string[]} [streams.args]
 * @param {() => Promise<string | Uint8Array | undefined>} streams.read More input, or nothing at its end.
 * @param {(line: string) => void} streams.print
 * @param {number} [streams.mostMiB] The most memory that it may share between threads.
 * @returns {Promise<number>} Its exit status.
 */
export async function runEngine({ args = [], read, print, mostMiB = 2048 }) {
  const wasmMemory = hasThreads ? shareMemory(mostMiB) : undefined;
  const { script, wasm } = wasmMemory ? THREADED : PLAIN;
  // Node's workers take no address as a string, and there the files keep their names.
  const files = isNode ? {} : { locateFile: () => wasm.href, mainScriptUrlOrBlob: script.href };
  // Node does not count the engine's threads as a reason to go on.
  const keepAlive = setInterval(() => {}, 2 ** 30);
  return new Promise((resolve, reject) => {
    const exit = (/** @type {string} */ status) => resolve(Number(status));
    startProgram(script, { ...files, arguments: args, print, wasmMemory, host: { read, exit } }).catch(reject);
  }).finally(() => clearInterval(keepAlive));
}
