/** @typedef {{send: (command: string) => void, close: () => void}} Connection */
/** @typedef {(onLine: (line: string) => void, onFailure: (error: Error) => void) => Connection} Connect */

/** @type {Connect} Starts the engine's worker in a browser. */
export function connect(onLine, onFailure) {
  // Bundlers find a worker only by this very form.
  const worker = new Worker(new URL('../engine/worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onLine(data);
  worker.onerror = ({ message }) => onFailure(new Error(message ?? "cannot load the engine's worker"));
  return { send: (command) => worker.postMessage(command), close: () => worker.terminate() };
}
