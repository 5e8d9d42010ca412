// As worker.js, for a worker thread of Node.

import { parentPort } from 'node:worker_threads';
import { serveEngine } from './serve.js';

const port = /** @type {MessagePort} */ (/** @type {unknown} */ (parentPort));
serveEngine(undefined, port, (status) => process.exit(status));
