import { hasThreads } from './support.js';

/**
 * Runs the program quatro on this thread, which is busy while a search runs unless `hasThreads`.
 * @param {object} streams
 * @param {string[]} [streams.args]
 * @param {() => Promise<string | Uint8Array | undefined>} streams.read More input, or nothing at its end.
 * @param {(line: string) => void} streams.print
 * @returns {Promise<number>} Its exit status.
 */
export async function runEngine({ args = [], read, print }) {
  const build = hasThreads ? 'engine-threads' : 'engine';
  const { default: start } = await import(`./wasm/${build}.js`);
  // Node does not count the engine's threads as a reason to go on.
  const keepAlive = setInterval(() => {}, 2 ** 30);
  return new Promise((resolve, reject) => {
    const exit = (/** @type {string} */ status) => resolve(Number(status));
    start({ arguments: args, print, host: { read, exit } }).catch(reject);
  }).finally(() => clearInterval(keepAlive));
}
