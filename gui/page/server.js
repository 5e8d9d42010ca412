// Talks to the program. It holds the game; every answer carries the parts that have changed since
// the version that this page last saw.

import { change, state } from './store.js';
import { AWAY, send } from './transport.js';

/** @import {State} from './types.js' */
/** @typedef {{run: string, version: number, now: number, parts: Partial<State>}} Update */

const RETRY_MS = 500;
// An engine's first lines come faster than they could be read.
const ANALYSIS_INTERVAL_MS = 100;

let seen = { run: '', version: 0 };
let clockOffset = 0;
/** @type {Promise<unknown>} */
let lastCommand = Promise.resolve();

/** @type {() => number} The time on the program's clock. */
export const serverTime = () => performance.now() + clockOffset;

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @param {Update} update */
function apply(update) {
  if (update.run === seen.run && update.version <= seen.version) return;
  seen = { run: update.run, version: update.version };
  clockOffset = update.now - performance.now();
  change(update.parts);
}

/**
 * Throws the program's own message if it refuses.
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {string | Blob} [body]
 * @returns {Promise<Response>}
 */
export async function request(route, query, body) {
  const response = await send(route, query, body).catch(() => {
    throw new Error(AWAY);
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @type {(route: string, query?: Record<string, string>, body?: string | Blob) => Promise<Update>} */
async function fetchUpdate(route, query = {}, body = undefined) {
  const since = { run: seen.run, after: String(seen.version) };
  return (await request(route, { ...query, ...since }, body)).json();
}

/**
 * Commands go one at a time, so that they are carried out in order.
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {string | Blob} body
 * @returns {Promise<string>} Why it was refused, or an empty string.
 */
export function post(route, query, body) {
  const done = lastCommand.then(() => fetchUpdate(route, query, body).then(apply));
  const refusal = done.then(() => '', messageOf);
  lastCommand = refusal;
  return refusal;
}

/** @type {(name: string, args?: object) => Promise<string>} */
export const command = (name, args = {}) => post(name, {}, JSON.stringify(args));

/** @type {() => Promise<boolean>} Waits for the next change. False if the program is away. */
async function poll() {
  let absence = '';
  const update = await fetchUpdate('updates').catch((error) => void (absence = messageOf(error)));
  if (update) apply(update);
  if (state.absence !== absence) change({ absence });
  if (!update) await sleep(RETRY_MS);
  // An empty answer may mean that too many pages are waiting.
  else if (Object.keys(update.parts).every((name) => name === 'analysis'))
    await sleep(ANALYSIS_INTERVAL_MS);
  return Boolean(update);
}

async function follow() {
  for (;;) {
    // A browser allows a site only six connections, so tabs in the background give theirs up.
    while (document.hidden) {
      await new Promise((resume) => addEventListener('visibilitychange', resume, { once: true }));
    }
    await poll();
  }
}

/** @type {() => Promise<void>} Fetches the whole state, and keeps it current from then on. */
export async function connect() {
  while (!(await poll()));
  void follow();
}
