// Keeps a whole release, so that the site works offline. A new one is fetched in the background,
// and takes over when a page asks for that, or once the old one's tabs are closed.

// write-release.js fills this in. Each file has its hash.
const RELEASE = { name: '', made: 0, files: { '': '' } };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `quatro ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;
const PAGE = 'index.html';
// The headers that say what a page may do.
const POLICY = /^(cross-origin-|content-security-|x-frame-|x-content-)|-policy$/;

/** @type {(response: Response) => string} */
const policyOf = ({ headers }) => [...headers].filter(([name]) => POLICY.test(name)).join('\n');

/**
 * Fetches what the cache lacks. The page comes last, and so only with all of its release.
 * @param {boolean} afresh Fetches the rest too.
 */
async function fill(afresh) {
  const cache = await caches.open(CACHE);
  const lacks = async (/** @type {string} */ path) => afresh || !(await cache.match(path));
  const fetches = Object.entries(RELEASE.files).map(async ([file, integrity]) => {
    const path = `${RELEASE.name}/${file}`;
    if (await lacks(path)) await cache.add(new Request(path, { cache: 'reload', integrity }));
  });
  await Promise.allSettled(fetches); // What has arrived is there for the next try.
  await Promise.all(fetches);
  if (!(await lacks(PAGE))) return;
  // By no hash, since some hosts add to a page.
  const page = await fetch(PAGE, { cache: 'reload' });
  if (!(await page.clone().text()).includes(RELEASE.name)) throw new Error('another release');
  await cache.put(PAGE, page);
}

/** Mends the cache, and takes up any headers that the host has changed. */
async function keep() {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  const fresh = await fetch(PAGE, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  await fill(Boolean(kept && fresh?.ok && policyOf(kept) !== policyOf(fresh))).catch(() => {});
  const { length } = await (await caches.open(CACHE)).keys();
  const { name, made, files } = RELEASE;
  return { name, made, isWhole: length > Object.keys(files).length };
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

worker.addEventListener('install', (event) => event.waitUntil(fill(false)));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('message', (event) => {
  if (event.data === 'switch') void worker.skipWaiting();
  if (event.data === 'keep') event.waitUntil(keep().then((kept) => event.ports[0].postMessage(kept)));
});
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
