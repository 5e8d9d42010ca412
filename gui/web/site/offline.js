// Has the service worker keep this release, says whether it does, and offers a new one.

import { button, html, part } from './dom.js';
import { MADE, NAME } from './release.js';

/** @typedef {{name: string, made: number, isWhole: boolean}} Kept */

const FIRST_RETRY_MS = 2000;
const LONGEST_WAIT_MS = 600_000;
const PATIENCE_MS = 60_000;

/** @type {(worker: ServiceWorker) => Promise<Kept>} */
const askToKeep = (worker) =>
  new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage('keep', [port2]);
    setTimeout(reject, PATIENCE_MS);
  });

/** @param {ServiceWorkerRegistration} registration */
function offerRelease(registration) {
  if (document.getElementById('new-release')) return;
  const offer = html(
    'p',
    { id: 'new-release', class: 'notice calm', role: 'status' },
    'A new release of Quatro is ready.',
    button({}, () => registration.waiting?.postMessage('switch'), 'Switch'),
    button({}, () => (offer.hidden = true), 'Later'),
  );
  document.body.append(offer);
}

/** @type {() => Promise<boolean>} Whether the site would now open offline. */
async function check() {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  await registration.update().catch(() => {}); // As it does offline.
  const { installing } = registration;
  if (installing) await new Promise((resume) => installing.addEventListener('statechange', resume));
  const { waiting, active } = registration;
  const latest = waiting ?? active;
  if (!latest) return false;
  const { name, made, isWhole } = await askToKeep(latest);
  // After a hard reload, this page is of the new release already.
  if (name === NAME) waiting?.postMessage('switch');
  else if (waiting && made >= MADE) offerRelease(registration);
  return isWhole && made >= MADE;
}

/** @type {(milliseconds: number) => Promise<void>} Or until it is worth looking sooner. */
async function wait(milliseconds) {
  const waiting = new AbortController();
  await new Promise((resume) => {
    setTimeout(resume, milliseconds);
    addEventListener('online', resume, { signal: waiting.signal });
    addEventListener('focus', resume, { signal: waiting.signal });
  });
  waiting.abort();
}

// The files of this page's release are gone once another has taken over.
async function followRelease() {
  const { controller } = navigator.serviceWorker;
  if (controller && (await askToKeep(controller)).name !== NAME) location.reload();
}

export async function keepForOffline() {
  const say = (/** @type {string} */ text) => void (part('offline').textContent = text);
  if (!isSecureContext) return say('The board will not work offline: that needs an address with https.');
  if (!navigator.serviceWorker) return say('The board will not work offline in this browser.');
  navigator.serviceWorker.addEventListener('controllerchange', () => followRelease().catch(() => {}));
  say('Getting ready to work offline…');
  for (let delay = FIRST_RETRY_MS; ; delay = Math.min(2 * delay, LONGEST_WAIT_MS)) {
    const isReady = await check().catch(() => false);
    say(isReady ? 'Ready to work offline.' : 'Not ready to work offline yet: a download failed. Trying again.');
    await wait(isReady ? LONGEST_WAIT_MS : delay);
  }
}
