// The package under Node. No module that a browser loads may name one of Node's.

import { Worker } from 'node:worker_threads';
import { Engine as BrowserEngine } from './engine.js';

export * from './index.js';

export class Engine extends BrowserEngine {
  /** @protected @type {import('./connection.js').Connect} */
  static connect(onLine, onFailure) {
    // Without this program's flags, some of which a worker refuses.
    const worker = new Worker(new URL('../engine/node-worker.js', import.meta.url), { execArgv: [] });
    worker.on('message', onLine).on('error', onFailure);
    return { send: (command) => worker.postMessage(command), close: () => void worker.terminate() };
  }
}
