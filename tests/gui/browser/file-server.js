// A plain server of one folder's files, on loopback and under a path of two parts.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const BASE = '/some/where/';
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

// With these, a page may share memory between threads.
export const ISOLATING = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export async function serveFiles(folder, headers = {}) {
  const asked = new Set();
  const broken = new Set(); // Files whose download fails.
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const name = pathname.replace(/\/$/, '/index.html').slice(BASE.length);
    asked.add(name);
    if (broken.has(name)) return void response.destroy();
    const content = pathname.startsWith(BASE) && (await readFile(join(folder, name)).catch(() => null));
    const type = TYPES[extname(name)] ?? 'text/plain';
    response.writeHead(content ? 200 : 404, { 'Content-Type': type, ...headers }).end(content || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${BASE}`, asked, broken, close };
}
