// Engines' workers, as the processes of web/runtime/subprocess.cc.

import { Queue } from './engine/queue.js';
import { causeOf } from './engine/start.js';
import { ENGINES } from './engines.js';

/** @type {Map<string, {worker: Worker, lines: Queue<string | Error>}>} */
const running = new Map();
let started = 0;

/** @type {(number: string, cause?: string) => void} */
function endEngine(number, cause = 'it has been ended') {
  running.get(number)?.worker.terminate();
  running.get(number)?.lines.add(new Error(cause));
  running.delete(number);
}

export const processes = {
  engineNames: () => Object.keys(ENGINES),

  /** @type {(name: string) => string[]} */
  engineOptions: (name) => Object.entries(ENGINES[name].options).flat().map(String),

  /** @type {(name: string) => string} */
  startEngine(name) {
    const number = String(++started);
    const worker = new Worker(new URL(ENGINES[name].worker, import.meta.url), { type: 'module' });
    const lines = new Queue();
    worker.onmessage = ({ data }) => lines.add(`${data}\n`);
    worker.onerror = (event) => {
      event.preventDefault(); // Or it would count as the board's own.
      endEngine(number, causeOf(event));
    };
    running.set(number, { worker, lines });
    return number;
  },

  /** @type {(number: string, text: string) => void} Takes whole lines. */
  sendToEngine(number, text) {
    for (const line of text.split('\n').slice(0, -1)) running.get(number)?.worker.postMessage(line);
  },

  /** @type {(number: string, milliseconds: string) => Promise<string | undefined>} */
  async readFromEngine(number, milliseconds) {
    const engine = running.get(number);
    if (!engine) throw new Error('it has been ended');
    const line = await engine.lines.take(Number(milliseconds));
    if (line instanceof Error) throw line;
    return line;
  },

  endEngine,
};
