// Serves a copy of the site for a test, on a port of its own, so that nothing is stored for it yet.

import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Driver } from './driver.js';
import { serveFiles } from './file-server.js';

// What scripts/package-web made. If it is set, the tests are of the site and not of quatro-gui.
export const SITE = process.env.QUATRO_SITE || undefined;

const WRITE_RELEASE = fileURLToPath(new URL('../../../gui/web/write-release.js', import.meta.url));

const ENGINES = {
  Sparring: { worker: 'engine/worker.js', options: { Hash: 1 } },
  Mock: { worker: 'mock-worker.js', options: { Hash: 1 } },
};

// Runs in the page.
async function exchangeInPage([path, body]) {
  const { send } = await import(new URL('transport.js', document.scripts[0].src));
  const [route, query] = path.split('?');
  const response = await send(route, Object.fromEntries(new URLSearchParams(query)), body ?? undefined);
  return { ok: response.ok, text: await response.text() };
}

// Runs in the page. Stores the files that are given, and gives all that there are.
async function filesInPage(texts) {
  const opening = indexedDB.open(`quatro ${location.pathname.replace(/release-.*/, '')}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore('files');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const files = opening.result.transaction('files', 'readwrite').objectStore('files');
  for (const [name, text] of Object.entries(texts)) files.put(text, name);
  const [names, all] = [files.getAllKeys(), files.getAll()];
  await new Promise((resolve) => (files.transaction.oncomplete = resolve));
  opening.result.close();
  return Object.fromEntries(names.result.map((name, index) => [name, all.result[index]]));
}

export class Site extends Driver {
  page = null; // The tab through which it is reached.

  // With the engines that Program has.
  static async start(context) {
    const site = await Site.startAsShipped(context);
    site.release({
      'engines.js': `export const ENGINES = ${JSON.stringify(ENGINES)};`,
      'mock-worker.js': readFileSync(new URL('mock-worker.js', import.meta.url)),
    });
    return site;
  }

  static async startAsShipped(context, headers = {}) {
    const site = new Site();
    context.after(() => site.remove());
    cpSync(SITE, site.folder, { recursive: true });
    site.server = await serveFiles(site.folder, headers);
    site.url = site.server.url;
    return site;
  }

  releaseName() {
    return readFileSync(join(this.folder, 'index.html'), 'utf8').match(/release-\w+/)[0];
  }

  // Uploads a later release, in which these files are new or changed.
  release(texts) {
    const files = join(this.folder, 'files');
    cpSync(join(this.folder, this.releaseName()), files, { recursive: true });
    for (const [name, text] of Object.entries(texts)) writeFileSync(join(files, name), text);
    execFileSync(process.execPath, [WRITE_RELEASE, files, this.folder, String(Date.now())]);
  }

  stop() {
    this.server.close();
  }

  // The board's worker ends with its tab, and has no notice of it.
  async restart(_signal, files = {}) {
    await this.page.goto(`${this.url}${this.releaseName()}/icon.svg`);
    await this.files(files);
    await this.page.goto(this.url);
    await this.page.waitForSelector('body.ready');
  }

  exchange(route, body) {
    return this.page.evaluate(exchangeInPage, [route, body]);
  }

  files(texts = {}) {
    return this.page.evaluate(filesInPage, texts);
  }

  async saved() {
    return JSON.parse((await this.files())['game.json']);
  }

  hasHeard(line) {
    return this.server.asked.has(`heard/${encodeURIComponent(line)}`);
  }

  isHanging() {
    return this.server.asked.has('hanging');
  }
}
