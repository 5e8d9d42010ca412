// Keeps the whole site, so that it works offline. A new release is fetched in the background, and
// takes over once the old one's tabs are closed, so that no page mixes the two.

// scripts/package-web fills this in.
const RELEASE = { hash: '', files: [''] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `quatro ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.hash;

async function fetchRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  const kept = await caches.match(url, { cacheName: CACHE });
  if (!kept) return fetch(request);
  // Some hosts redirect index.html to its folder, and a page may not come from such a response.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

worker.addEventListener('install', (event) => event.waitUntil(fetchRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
