import { Queue } from './queue.js';
import { runEngine } from './run.js';
import { isNode } from './support.js';

/**
 * Makes this worker the engine: it takes commands as messages, and posts each line of its answers.
 * @param {number} [mostMiB] As runEngine() takes it.
 */
export async function serveEngine(mostMiB) {
  const port = /** @type {MessagePort} */ (
    /** @type {unknown} */ (isNode ? (await import('node:worker_threads')).parentPort : globalThis)
  );

  /** @type {Queue<string>} */
  const input = new Queue();
  port.addEventListener('message', ({ data }) => input.add(`${data}\n`));

  runEngine({ read: () => input.take(), print: (line) => port.postMessage(line), mostMiB }).then(
    (status) => (isNode ? process.exit(status) : close()),
    // Outside the promise, since a browser would not tell the worker's owner of a rejection.
    (error) =>
      setTimeout(() => {
        throw error;
      }),
  );
}
