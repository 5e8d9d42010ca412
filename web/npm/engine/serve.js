import { Queue } from './queue.js';
import { runEngine } from './run.js';

/**
 * Makes this worker the engine: it takes commands as messages, and posts each line of its answers.
 * @param {number} [mostMiB] As runEngine() takes it.
 * @param {MessagePort} [port]
 * @param {(status: number) => void} [exit]
 */
export function serveEngine(
  mostMiB,
  port = /** @type {MessagePort} */ (/** @type {unknown} */ (globalThis)),
  exit = () => close(),
) {
  /** @type {Queue<string>} */
  const input = new Queue();
  port.addEventListener('message', ({ data }) => input.add(`${data}\n`));

  runEngine({ read: () => input.take(), print: (line) => port.postMessage(line), mostMiB }).then(
    exit,
    // Outside the promise, since a browser would not tell the worker's owner of a rejection.
    (error) =>
      setTimeout(() => {
        throw error;
      }),
  );
}
