// How the page reaches the board's logic on the site: in a worker of this tab, or of another.

import { html, part } from './dom.js';
import { missingFeatures } from './engine/support.js';
import { SharedBoard } from './shared-board.js';

export const AWAY = 'The board is not answering. It will go on from the last move that was saved.';

const REMARK_MS = 10_000;

/** @type {(text: string) => void} Shown for as long as the page is not ready. */
function explain(text) {
  part('unready').textContent = text;
}

/** @param {string} text */
function remark(text) {
  const element = document.body.appendChild(html('p', { class: 'notice', role: 'status' }, text));
  element.addEventListener('click', () => element.remove());
  setTimeout(() => element.remove(), REMARK_MS);
}

async function prepareForOffline() {
  if (!isSecureContext) throw new Error('that needs an address with https');
  if (!navigator.serviceWorker) throw new Error('this browser lacks service workers');
  await navigator.serviceWorker.register('service-worker.js');
}

function start() {
  const missing = [
    ...missingFeatures(),
    ...['indexedDB', 'BroadcastChannel'].filter((name) => !Reflect.get(window, name)),
  ];
  if (missing.length > 0) {
    explain(`Quatro cannot run, since this browser lacks ${missing.join(' and ')}.`);
    return null;
  }
  prepareForOffline().catch(({ message }) => remark(`The board will not work offline: ${message}.`));
  return new SharedBoard((cause) => explain(`Quatro cannot run: ${cause}.`));
}

const board = start();

/** @type {(route: string, query: Record<string, string>, body?: string | Blob) => Promise<Response>} */
export async function send(route, query, body) {
  if (!board) throw new Error(AWAY);
  const { ok, text } = await board.ask({ route, query, body });
  return new Response(text, { status: ok ? 200 : 400 });
}
