// Runs the board's logic, which is quatro-gui's own, and stands in for its system.

import { Queue } from './engine/queue.js';
import { startProgram } from './engine/start.js';
import { openFiles } from './files.js';
import { processes } from './processes.js';

/** @import {Question} from './shared-board.js' */

/** @type {Queue<string[]>} */
const heads = new Queue();
/** @type {Map<string, string | Blob>} */
const bodies = new Map();

addEventListener('message', (/** @type {MessageEvent<{id: string, question: Question}>} */ event) => {
  const { route, query, body } = event.data.question;
  if (body) bodies.set(event.data.id, body);
  const head = [event.data.id, body === undefined ? 'GET' : 'POST', route];
  heads.add([...head, ...Object.entries(query).flat()]);
});

const requests = {
  nextRequest: () => heads.take(),

  /** @type {(id: string) => Promise<string | Uint8Array | undefined>} */
  async requestBody(id) {
    const body = bodies.get(id);
    bodies.delete(id);
    return body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : body;
  },

  /** @type {(id: string, text: string) => void} */
  answer: (id, text) => postMessage({ kind: 'reply', id, ok: true, text }),

  /** @type {(id: string, text: string) => void} */
  refuse: (id, text) => postMessage({ kind: 'reply', id, ok: false, text }),
};

/** As Abseil names one without tables: Fixed/UTC+01:00:00. */
function timeZone() {
  const minutesWest = new Date().getTimezoneOffset();
  const offset = new Date(Math.abs(minutesWest) * 60_000).toISOString().slice(11, 19);
  return `Fixed/UTC${minutesWest > 0 ? '-' : '+'}${offset}`;
}

async function run() {
  const files = await openFiles().catch(({ message }) => {
    throw new Error(`the browser does not let it keep games in IndexedDB (${message})`);
  });
  const host = { ...requests, ...files, ...processes, timeZone };
  await startProgram(new URL('wasm/board.js', import.meta.url), { host });
}

run().catch(reportError);
