// How the page reaches the board's logic on the site: in a worker of this tab, or of another.

import { part } from './dom.js';
import { missingFeatures } from './engine/support.js';
import { keepForOffline } from './offline.js';
import { SharedBoard } from './shared-board.js';

export const AWAY = 'The board is not answering. It will go on from the last move that was saved.';

// The commands after which there is a game to keep.
const MAKES_GAME = ['move', 'line', 'new', 'open'];

/** @type {(text: string) => void} Shown for as long as the page is not ready. */
function explain(text) {
  part('unready').textContent = text;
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
  void keepForOffline();
  return new SharedBoard((cause) => explain(`Quatro cannot run: ${cause}.`));
}

const board = start();
let hasAskedToPersist = false;

/** @type {(route: string, query: Record<string, string>, body?: string | Blob) => Promise<Response>} */
export async function send(route, query, body) {
  if (!board) throw new Error(AWAY);
  const { ok, text } = await board.ask({ route, query, body });
  if (ok && MAKES_GAME.includes(route) && !hasAskedToPersist) {
    hasAskedToPersist = true;
    void navigator.storage?.persist?.(); // Or a browser that is short of room may delete the games.
  }
  return new Response(text, { status: ok ? 200 : 400 });
}
