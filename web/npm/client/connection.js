import { isNode, missingFeatures } from '../engine/support.js';

/** @typedef {{send: (command: string) => void, close: () => void}} Connection */

/**
 * Starts the engine's worker, in a browser or in Node.
 * @param {(line: string) => void} onLine
 * @param {(error: Error) => void} onFailure
 * @returns {Promise<Connection>}
 */
export async function connect(onLine, onFailure) {
  const missing = missingFeatures();
  if (missing.length > 0) throw new Error(`the engine needs ${missing.join(' and ')}`);
  const script = new URL('../engine/worker.js', import.meta.url);
  let worker;
  if (isNode) {
    // Without this program's flags, some of which a worker refuses.
    worker = new (await import('node:worker_threads')).Worker(script, { execArgv: [] });
    worker.on('message', onLine).on('error', onFailure);
  } else {
    worker = new Worker(script, { type: 'module' });
    worker.onmessage = ({ data }) => onLine(data);
    worker.onerror = ({ message }) => onFailure(new Error(message ?? `cannot load ${script}`));
  }
  return { send: (command) => worker.postMessage(command), close: () => void worker.terminate() };
}
