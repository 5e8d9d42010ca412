// The engine as a worker. Post it commands, and it posts back each line of its answers.

import { Queue } from './queue.js';
import { runEngine } from './run.js';
import { isNode } from './support.js';

const port = /** @type {MessagePort} */ (
  /** @type {unknown} */ (isNode ? (await import('node:worker_threads')).parentPort : globalThis)
);

/** @type {Queue<string>} */
const input = new Queue();
port.addEventListener('message', ({ data }) => input.add(`${data}\n`));

runEngine({ read: () => input.take(), print: (line) => port.postMessage(line) }).then(
  (status) => (isNode ? process.exit(status) : close()),
  // Outside the promise, since a browser would not tell the worker's owner of a rejection.
  (error) =>
    setTimeout(() => {
      throw error;
    }),
);
